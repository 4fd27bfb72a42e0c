package io.github.sepaxis.probe;

import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.shape.Capsule2D;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Sphere;

/**
 * The inputs of one round, from a generator of its own because TeaVM's {@code Random} is not the JDK's.
 *
 * <p>Every third round is on a coarse grid, with quarter turns. That gives the ties, flat shapes and negative zeros on
 * which two implementations of {@code Math} are most likely to differ. Other rounds are now and then tiny or huge.
 */
final class Dice {
    private final boolean onGrid;
    final double scale;
    private int state;

    Dice(int round) {
        onGrid = round % 3 == 0;
        scale = round % 15 == 1 ? 1e-20 : round % 15 == 2 ? 1e20 : 1;
        state = (round + 1) * 0x9E3779B9;
    }

    int below(int bound) {
        state ^= state << 13;
        state ^= state >>> 17;
        state ^= state << 5;
        return (state >>> 1) % bound;
    }

    /** From -1 to 1. */
    double signed() {
        double size = onGrid ? below(3) / 2.0 : (below(1 << 26) + below(1 << 26) * 0x1p-26) * 0x1p-26;
        return below(2) == 0 ? size : -size;
    }

    double coordinate() {
        return signed() * scale;
    }

    double length() {
        return Math.abs(coordinate());
    }

    double angle() {
        return signed() * Math.PI;
    }

    double[] coordinates(int count) {
        double[] values = new double[count];
        for (int i = 0; i < count; i++) {
            values[i] = coordinate();
        }
        return values;
    }

    /** Storing in an array rounds to a float also where a cast does not. */
    static float[] floats(double... values) {
        float[] floats = new float[values.length];
        for (int i = 0; i < values.length; i++) {
            floats[i] = (float) values[i];
        }
        return floats;
    }

    Vec2 vec2() {
        return new Vec2(coordinate(), coordinate());
    }

    Vec3 vec3() {
        return new Vec3(coordinate(), coordinate(), coordinate());
    }

    Mat3 rotation() {
        if (onGrid) {
            return Mat3.fromQuaternion(below(2), 0, 0, 1).times(Mat3.fromQuaternion(0, below(2), 0, 1));
        }
        return Mat3.fromQuaternion(signed(), signed(), signed(), signed());
    }

    Pose pose(double spread) {
        return Pose.of(vec3().times(spread), rotation());
    }

    Pose2D pose2D(double spread) {
        return Pose2D.of(vec2().times(spread), angle());
    }

    OrientedBox box() {
        return OrientedBox.of(vec3(), rotation(), vec3().abs());
    }

    Vec3 halfSizeOfASolid() {
        return vec3().abs().plus(new Vec3(scale, scale, scale));
    }

    ConvexHull hull() {
        int count = 8 + below(24);
        return ConvexHull.fromVertices(coordinates(3 * count), 0, 3, count).transformed(pose(1));
    }

    Convex convex() {
        return switch (below(5)) {
            case 0 -> box();
            case 1 -> hull();
            case 2 -> Sphere.of(vec3(), length());
            case 3 -> (below(2) == 0 ? box() : hull()).rounded(length() / 4);
            default -> Capsule.of(vec3(), vec3(), length());
        };
    }

    ConvexPolygon polygon() {
        int count = below(2) == 0 ? 1 + below(10) : 200;
        return ConvexPolygon.hullOf(coordinates(2 * count)).transformed(pose2D(1));
    }

    Convex2D convex2D() {
        return switch (below(4)) {
            case 0 -> polygon();
            case 1 -> Circle.of(vec2(), length());
            case 2 -> polygon().rounded(length() / 4);
            default -> Capsule2D.of(vec2(), vec2(), length());
        };
    }

    /** A concave outline: a saw of uneven teeth on a straight back. */
    double[] saw() {
        int teeth = 3 + below(20);
        double[] outline = new double[2 * teeth + 4];
        outline[0] = (teeth - 1) * scale;
        for (int i = 0; i < teeth; i++) {
            outline[2 * i + 4] = i * scale;
            outline[2 * i + 5] = 1.5 * scale + coordinate();
        }
        return outline;
    }
}
