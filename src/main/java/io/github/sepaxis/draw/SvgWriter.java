package io.github.sepaxis.draw;

import static io.github.sepaxis.draw.SvgText.color;
import static io.github.sepaxis.draw.SvgText.number;

import io.github.sepaxis.math.Vec2;
import java.util.Arrays;
import java.util.List;

/**
 * Writes figures as SVG elements, in pixels with y down, and sizes the document to fit them. A list of endpoints holds
 * two points for each segment.
 */
final class SvgWriter {
    private static final double MARGIN = 24;
    private static final double FONT_SIZE = 16;
    private static final double DOT_RADIUS = 4.5;
    private static final double HEAD_LENGTH = 12;

    private final StringBuilder body = new StringBuilder();
    private final PictureBounds bounds = new PictureBounds();

    void region(List<Vec2> endpoints, int rgb, double opacity) {
        path(endpoints, rgb, attribute("fill", color(rgb)) + attribute("fill-opacity", number(opacity)));
    }

    void lines(List<Vec2> endpoints, int rgb) {
        path(endpoints, rgb, "");
    }

    void dashedLines(List<Vec2> endpoints, int rgb) {
        path(endpoints, rgb, " stroke-width=\"1\" stroke-opacity=\"0.55\" stroke-dasharray=\"3 5\"");
    }

    void arrow(Vec2 from, Vec2 to, int rgb) {
        Vec2 shaft = to.minus(from);
        Vec2 head = shaft.normalized().times(Math.min(HEAD_LENGTH, shaft.length() / 2));
        Vec2 neck = to.minus(head), barb = head.perpendicular().times(0.35);
        Vec2 left = neck.plus(barb), right = neck.minus(barb);
        path(Arrays.asList(from, neck), rgb, " stroke-width=\"2.5\"");
        region(Arrays.asList(to, left, left, right, right, to), rgb, 1);
    }

    void dot(Vec2 center, int rgb) {
        bounds.include(center);
        body.append("<circle")
                .append(attribute("cx", number(center.x())))
                .append(attribute("cy", number(center.y())))
                .append(attribute("r", number(DOT_RADIUS)))
                .append(attribute("fill", color(rgb)))
                .append(" stroke=\"#ffffff\" stroke-width=\"1\"/>\n");
    }

    void text(Vec2 center, String text, int rgb) {
        Vec2 halfSize = new Vec2(SvgText.width(text), 1).times(FONT_SIZE / 2);
        bounds.include(center.minus(halfSize));
        bounds.include(center.plus(halfSize));
        // Many viewers ignore dominant-baseline, so dy centres the line.
        body.append("<text")
                .append(attribute("x", number(center.x())))
                .append(attribute("y", number(center.y())))
                .append(" dy=\"0.35em\"")
                .append(attribute("fill", color(rgb)))
                .append('>')
                .append(SvgText.escaped(text))
                .append("</text>\n");
    }

    String document() {
        double left = Math.rint(bounds.min().x() - MARGIN),
                top = Math.rint(bounds.min().y() - MARGIN);
        String width = number(Math.rint(bounds.max().x() + MARGIN) - left);
        String height = number(Math.rint(bounds.max().y() + MARGIN) - top);
        String size = attribute("width", width) + attribute("height", height);
        return "<svg xmlns=\"http://www.w3.org/2000/svg\"" + size
                + attribute("viewBox", number(left) + " " + number(top) + " " + width + " " + height)
                + " fill=\"none\" stroke-width=\"1.5\" stroke-linecap=\"round\" stroke-linejoin=\"round\""
                + " font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\""
                + attribute("font-size", number(FONT_SIZE)) + ">\n"
                + "<rect" + attribute("x", number(left)) + attribute("y", number(top)) + size
                + " rx=\"8\" fill=\"#ffffff\"/>\n"
                + body + "</svg>\n";
    }

    /**
     * Connected segments are written as one subpath, so that it can be filled and its dash pattern continues around
     * corners.
     */
    private void path(List<Vec2> endpoints, int rgb, String style) {
        body.append("<path d=\"");
        for (int i = 0; i < endpoints.size(); i += 2) {
            if (i == 0 || !endpoints.get(i).equals(endpoints.get(i - 1))) {
                command('M', endpoints.get(i));
            }
            command('L', endpoints.get(i + 1));
        }
        body.append('"').append(attribute("stroke", color(rgb))).append(style).append("/>\n");
    }

    private void command(char letter, Vec2 point) {
        bounds.include(point);
        body.append(letter).append(number(point.x())).append(' ').append(number(point.y()));
    }

    private static String attribute(String name, String value) {
        return " " + name + "=\"" + value + "\"";
    }
}
