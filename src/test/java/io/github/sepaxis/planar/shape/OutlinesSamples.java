package io.github.sepaxis.planar.shape;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.testing.Draw;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Outlines to decompose, and ways to spoil them. */
final class OutlinesSamples {
    private OutlinesSamples() {}

    static List<Vec2> points(double... xy) {
        List<Vec2> points = new ArrayList<>();
        for (int i = 0; i < xy.length; i += 2) {
            points.add(new Vec2(xy[i], xy[i + 1]));
        }
        return points;
    }

    static List<Vec2> comb(int teeth) {
        List<Vec2> comb = points(0, 0, 2 * teeth - 1, 0);
        for (int x = 2 * teeth - 2; x >= 0; x -= 2) {
            comb.addAll(points(x + 1, 5, x, 5));
            if (x > 0) {
                comb.addAll(points(x, 1, x - 1, 1));
            }
        }
        return comb;
    }

    static List<Vec2> spiral(int steps, int stepsPerTurn) {
        List<Vec2> spiral = new ArrayList<>();
        for (int i = 0; i < 2 * steps; i++) {
            double turns = (double) (i < steps ? i : 2 * steps - 1 - i) / stepsPerTurn;
            spiral.add(polar(turns + (i < steps ? 1.5 : 1), turns));
        }
        return spiral;
    }

    static List<Vec2> star(Draw draw, int spikes, double unevenness) {
        List<Vec2> star = new ArrayList<>();
        for (int i = 0; i < 2 * spikes; i++) {
            star.add(polar(1 + i % 2 + unevenness * draw.between(-0.9, 0.9), 0.5 * i / spikes));
        }
        return star;
    }

    /** Random points, joined in an order from which crossings are undone until none is left. */
    static List<Vec2> random(Draw draw, int count) {
        List<Vec2> ring = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            ring.add(new Vec2(draw.between(0, 1), draw.between(0, 1)));
        }
        return uncrossed(ring);
    }

    static List<Vec2> gridWalk(Draw draw, int count, int width) {
        List<Vec2> ring = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            ring.add(new Vec2(draw.below(width), draw.below(width)));
        }
        return ring;
    }

    static List<Vec2> uncrossed(List<Vec2> ring) {
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int j = 0; j < ring.size(); j++) {
                for (int i = 0; i < j; i++) {
                    Vec2 end = ring.get((j + 1) % ring.size());
                    if (OutlinesOracle.cross(ring.get(i), ring.get(i + 1), ring.get(j), end)) {
                        Collections.reverse(ring.subList(i + 1, j + 1));
                        changed = true;
                    }
                }
            }
        }
        return ring;
    }

    /** The kinds of simple outline. */
    enum Kind {
        COMB,
        SPIRAL,
        STAR,
        RANDOM
    }

    static Kind anyKind(Draw draw) {
        return List.of(Kind.COMB, Kind.SPIRAL, Kind.STAR, Kind.RANDOM, Kind.RANDOM)
                .get(draw.below(5));
    }

    static List<Vec2> any(Kind kind, Draw draw) {
        return switch (kind) {
            case COMB -> comb(2 + draw.below(10));
            case SPIRAL -> spiral(3 + draw.below(30), 8 + draw.below(10));
            case STAR -> star(draw, 3 + draw.below(15), draw.below(2));
            case RANDOM -> random(draw, 8 + draw.below(40));
        };
    }

    /** Adds doubled, collinear and closing points, and picks a winding and a start. */
    static List<Vec2> untidy(Draw draw, List<Vec2> ring) {
        List<Vec2> untidy = new ArrayList<>();
        for (int i = 0; i < ring.size(); i++) {
            Vec2 a = ring.get(i);
            Vec2 b = ring.get((i + 1) % ring.size());
            untidy.addAll(Collections.nCopies(1 + draw.below(2), a));
            if (draw.coin()) {
                double t = draw.between(0.1, 0.9);
                untidy.add(new Vec2(a.x() + t * (b.x() - a.x()), a.y() + t * (b.y() - a.y())));
            }
        }
        if (draw.coin()) {
            Collections.reverse(untidy);
        }
        Collections.rotate(untidy, draw.below(untidy.size()));
        if (draw.coin()) {
            untidy.add(untidy.get(0));
        }
        return untidy;
    }

    static List<Vec2> placed(List<Vec2> ring, double radians, double offset, double scale) {
        double cos = StrictMath.cos(radians);
        double sin = StrictMath.sin(radians);
        return ring.stream()
                .map(v -> new Vec2(
                        scale * (cos * v.x() - sin * v.y() + offset), scale * (sin * v.x() + cos * v.y() - offset)))
                .toList();
    }

    static float[] floats(List<Vec2> ring) {
        float[] xy = new float[2 * ring.size()];
        for (int i = 0; i < ring.size(); i++) {
            xy[2 * i] = (float) ring.get(i).x();
            xy[2 * i + 1] = (float) ring.get(i).y();
        }
        return xy;
    }

    static Vec2 polar(double radius, double turns) {
        return new Vec2(radius * StrictMath.cos(2 * Math.PI * turns), radius * StrictMath.sin(2 * Math.PI * turns));
    }
}
