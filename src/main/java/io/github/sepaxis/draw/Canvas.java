package io.github.sepaxis.draw;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.math.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The flat figures of a scene, with y up and in the scene's own units. They become pixels only once all are known, so
 * that markers and text have the same size in every picture.
 */
final class Canvas {
    private static final double WIDTH = 640;
    private static final double HEIGHT = 400;
    private static final double NORMAL_PIXELS = 56;

    private final List<Figure> figures = new ArrayList<>();
    private final PictureBounds extent = new PictureBounds();

    private interface Figure {
        void write(SvgWriter svg);
    }

    static void checkColor(int rgb) {
        if (rgb >>> 24 != 0) {
            throw Arguments.invalid("rgb", "0x" + Integer.toHexString(rgb), "use 0xRRGGBB, without alpha");
        }
    }

    /** Adds a region, given the segments round it from end to end. */
    void region(Consumer<LineSink2D> outline, int rgb, double opacity) {
        List<Vec2> ends = ends(outline);
        figures.add(svg -> svg.region(pixels(ends), rgb, opacity));
    }

    void lines(Consumer<LineSink2D> lines, int rgb) {
        List<Vec2> ends = ends(lines);
        if (!ends.isEmpty()) {
            figures.add(svg -> svg.lines(pixels(ends), rgb));
        }
    }

    void dashedLines(Consumer<LineSink2D> lines, int rgb) {
        List<Vec2> ends = ends(lines);
        figures.add(svg -> svg.dashedLines(pixels(ends), rgb));
    }

    void arrow(Vec2 from, Vec2 to, int rgb) {
        extent.include(from);
        extent.include(to);
        figures.add(svg -> svg.arrow(pixel(from), pixel(to), rgb));
    }

    void dot(Vec2 point, int rgb) {
        extent.include(point);
        figures.add(svg -> svg.dot(pixel(point), rgb));
    }

    /** Adds a dot and an arrow. A normal shorter than 1, as one that leans out of the page is, gets a shorter arrow. */
    void marker(Vec2 point, Vec2 normal, int rgb) {
        Vec2 shaft = new Vec2(normal.x(), -normal.y()).times(NORMAL_PIXELS);
        figures.add(svg -> svg.arrow(pixel(point), pixel(point).plus(shaft), rgb));
        dot(point, rgb);
    }

    void label(Vec2 center, String text, int rgb) {
        extent.include(center);
        figures.add(svg -> svg.text(pixel(center), text, rgb));
    }

    String toSvg() {
        SvgWriter svg = new SvgWriter();
        for (Figure figure : figures) {
            figure.write(svg);
        }
        return svg.document();
    }

    private List<Vec2> ends(Consumer<LineSink2D> lines) {
        List<Vec2> ends = new ArrayList<>();
        lines.accept((from, to) -> {
            ends.add(from);
            ends.add(to);
            extent.include(from);
            extent.include(to);
        });
        return ends;
    }

    private List<Vec2> pixels(List<Vec2> points) {
        List<Vec2> pixels = new ArrayList<>(points.size());
        for (Vec2 point : points) {
            pixels.add(pixel(point));
        }
        return pixels;
    }

    /** Divides before it multiplies, because pixels per unit would overflow in a tiny scene. */
    private Vec2 pixel(Vec2 point) {
        Vec2 min = extent.min(), max = extent.max();
        double span = Math.max(max.x() - min.x(), (max.y() - min.y()) * (WIDTH / HEIGHT));
        if (span == 0) {
            return Vec2.ZERO;
        }
        return new Vec2((point.x() - min.x()) / span * WIDTH, (max.y() - point.y()) / span * WIDTH);
    }
}
