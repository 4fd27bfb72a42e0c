package io.github.sepaxis.playground;

import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.math.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The numbers beside the picture, as HTML. */
final class Readout {
    private Readout() {}

    static String result(Pair pair) {
        Optional<Contact> contact = pair.contact();
        int winner = pair.winner(), dimensions = pair.dimensions();
        String winnerText = pair.axes().stream()
                .filter(axis -> axis.index() == winner)
                .map(axis -> winner + ": " + axis.name())
                .findFirst()
                .orElse("none");
        Function<Function<Contact, Vec3>, String> vector =
                part -> contact.map(part).map(v -> vector(v, dimensions)).orElse("none");
        return (contact.isPresent() ? "<h2 class='overlap'>Colliding</h2>" : "<h2 class='gap'>Apart</h2>")
                + "<dl>"
                + entry("winner", "Winning axis", winnerText)
                + entry(
                        "penetration",
                        "Penetration",
                        contact.map(c -> number(c.penetration())).orElse("none"))
                + entry("normal", "Normal", vector.apply(Contact::normal))
                + entry("point", "Contact point", vector.apply(Contact::point))
                + entry("mtv", "MTV for B", vector.apply(Contact::mtvForB))
                + "</dl>";
    }

    private static String entry(String id, String name, String value) {
        return "<dt>" + name + "</dt><dd id='" + id + "'>" + value + "</dd>";
    }

    static String axisRows(Scene scene) {
        List<Axis> axes = scene.pair.axes();
        int winner = scene.pair.winner(), shown = scene.shownAxis().index();
        double longest = 4;
        for (Axis axis : axes) {
            longest = Math.max(longest, Math.abs(axis.overlap()));
        }
        StringBuilder rows = new StringBuilder();
        for (Axis axis : axes) {
            String role = axis.index() == winner ? "wins" : axis.separates() ? "separates" : "";
            long percent = Math.round(100 * Math.abs(axis.overlap()) / longest);
            rows.append("<tr data-axis='" + axis.index() + "' class='" + role + (axis.index() == shown ? " shown" : "")
                    + "'><td>" + axis.index() + "</td><td>" + axis.name() + "</td>"
                    + "<td class='bar'><i style='width:" + percent + "%'></i></td>"
                    + "<td class='number'>" + number(axis.overlap()) + "</td><td class='role'>" + role + "</td></tr>");
        }
        return rows.toString();
    }

    private static String vector(Vec3 vector, int dimensions) {
        return IntStream.range(0, dimensions)
                .mapToObj(i -> number(vector.component(i)))
                .collect(Collectors.joining(", ", "(", ")"));
    }

    /** Three decimals. {@code String.format} would bring TeaVM's locale tables into the page. */
    static String number(double value) {
        long thousandths = Math.round(Math.abs(value) * 1000);
        String decimals = Long.toString(1000 + thousandths % 1000).substring(1);
        return (value < 0 ? "-" : "") + thousandths / 1000 + "." + decimals;
    }
}
