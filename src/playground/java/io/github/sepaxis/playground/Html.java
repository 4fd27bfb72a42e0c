package io.github.sepaxis.playground;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Small pieces of markup. None of the text comes from the user, so nothing is escaped. */
final class Html {
    private Html() {}

    static String heading(String style, String text) {
        return "<h2 class='" + style + "'>" + text + "</h2>";
    }

    static String entry(String id, String name, String value) {
        return "<dt>" + name + "</dt><dd id='" + id + "'>" + value + "</dd>";
    }

    static String vector(Vec2 vector) {
        return vector(Sketch.lifted(vector), 2);
    }

    static String vector(Vec3 vector, int dimensions) {
        return IntStream.range(0, dimensions)
                .mapToObj(i -> number(vector.component(i)))
                .collect(Collectors.joining(", ", "(", ")"));
    }

    /** Three decimals. {@code String.format} would bring TeaVM's locale tables into the page. */
    static String number(double value) {
        int thousandths = (int) (Math.abs(value) * 1000 + 0.5);
        String decimals = Integer.toString(1000 + thousandths % 1000).substring(1);
        return (value < 0 && thousandths > 0 ? "-" : "") + thousandths / 1000 + "." + decimals;
    }
}
