package io.github.sepaxis.draw;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.math.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Collects the 2D figures of a scene, in world units with y up. They are converted to pixels only when the SVG is
 * written, because the scale depends on all of them. Markers and text have a fixed size in pixels.
 */
final class Canvas {
    private static final double WIDTH = 640;
    private static final double HEIGHT = 400;
    private static final double NORMAL_PIXELS = 56;

    private final List<Figure> figures = new ArrayList<>();
    private final PictureBounds bounds = new PictureBounds();

    private interface Figure {
        void write(SvgWriter svg);
    }

    static void checkColor(int rgb) {
        if (rgb >>> 24 != 0) {
            throw Arguments.invalid("rgb", "0x" + Integer.toHexString(rgb), "use 0xRRGGBB, without alpha");
        }
    }

    /** Adds a filled region. Each segment of its outline must start where the previous one ended. */
    void region(Consumer<LineSink2D> outline, int rgb, double opacity) {
        List<Vec2> endpoints = collectEndpoints(outline);
        figures.add(svg -> svg.region(pixels(endpoints), rgb, opacity));
    }

    void lines(Consumer<LineSink2D> lines, int rgb) {
        List<Vec2> endpoints = collectEndpoints(lines);
        if (!endpoints.isEmpty()) {
            figures.add(svg -> svg.lines(pixels(endpoints), rgb));
        }
    }

    void dashedLines(Consumer<LineSink2D> lines, int rgb) {
        List<Vec2> endpoints = collectEndpoints(lines);
        figures.add(svg -> svg.dashedLines(pixels(endpoints), rgb));
    }

    void arrow(Vec2 from, Vec2 to, int rgb) {
        bounds.include(from);
        bounds.include(to);
        figures.add(svg -> svg.arrow(pixel(from), pixel(to), rgb));
    }

    void dot(Vec2 point, int rgb) {
        bounds.include(point);
        figures.add(svg -> svg.dot(pixel(point), rgb));
    }

    /**
     * Adds a dot and an arrow along a normal. A projected normal that points partly out of the page is shorter than 1,
     * and so gets a shorter arrow.
     */
    void marker(Vec2 point, Vec2 normal, int rgb) {
        Vec2 shaft = new Vec2(normal.x(), -normal.y()).times(NORMAL_PIXELS);
        figures.add(svg -> svg.arrow(pixel(point), pixel(point).plus(shaft), rgb));
        dot(point, rgb);
    }

    void label(Vec2 center, String text, int rgb) {
        bounds.include(center);
        figures.add(svg -> svg.text(pixel(center), text, rgb));
    }

    String toSvg() {
        SvgWriter svg = new SvgWriter();
        for (Figure figure : figures) {
            figure.write(svg);
        }
        return svg.document();
    }

    private List<Vec2> collectEndpoints(Consumer<LineSink2D> lines) {
        List<Vec2> endpoints = new ArrayList<>();
        lines.accept((from, to) -> {
            endpoints.add(from);
            endpoints.add(to);
            bounds.include(from);
            bounds.include(to);
        });
        return endpoints;
    }

    private List<Vec2> pixels(List<Vec2> points) {
        List<Vec2> pixels = new ArrayList<>(points.size());
        for (Vec2 point : points) {
            pixels.add(pixel(point));
        }
        return pixels;
    }

    /**
     * Converts a point to pixels. It divides by the span first, because a factor in pixels per unit would overflow for
     * a tiny scene.
     */
    private Vec2 pixel(Vec2 point) {
        Vec2 min = bounds.min(), max = bounds.max();
        double span = Math.max(max.x() - min.x(), (max.y() - min.y()) * (WIDTH / HEIGHT));
        if (span == 0) {
            return Vec2.ZERO;
        }
        return new Vec2((point.x() - min.x()) / span * WIDTH, (max.y() - point.y()) / span * WIDTH);
    }
}
