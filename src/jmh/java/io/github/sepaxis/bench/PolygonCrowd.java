package io.github.sepaxis.bench;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;

/** Spinning polygons of 4 to 8 vertices, so dense that there are about as many touching pairs as polygons. */
final class PolygonCrowd extends Crowd {
    private static final double DENSITY = 0.34;

    private final List<List<Vector2d>> outlines = new ArrayList<>();
    private final double[] angles;
    private final double[] spins;

    PolygonCrowd(int count) {
        super(count, 2, DENSITY);
        angles = random.doubles(count, -Math.PI, Math.PI).toArray();
        spins = random.doubles(count, -TOP_SPIN, TOP_SPIN).toArray();
        for (int body = 0; body < count; body++) {
            outlines.add(PolygonWorkload.onEllipse(random.nextInt(4, 9), random));
        }
    }

    List<Vector2d> outline(int body) {
        return outlines.get(body);
    }

    double angle(int body) {
        return angles[body];
    }

    @Override
    void turn(int movingCount) {
        for (int body = 0; body < movingCount; body++) {
            double angle = angles[body] + spins[body];
            angles[body] = Math.abs(angle) > Math.PI ? angle - Math.copySign(2 * Math.PI, angle) : angle;
        }
    }

    @Override
    double radius(int body) {
        return 1;
    }

    @Override
    boolean overlap(int a, int b) {
        return placed(a).overlaps(placed(b));
    }

    private PlainPolygon placed(int body) {
        return PlainPolygon.placed(outline(body), new Vector2d(position(body, 0), position(body, 1)), angle(body));
    }
}
