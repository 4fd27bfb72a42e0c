package io.github.sepaxis.mover;

import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import java.util.Arrays;

/** A mover's settings, and the lengths that follow from them. The setters check their arguments. */
final class MoverSettings {
    private static final double MAX_MAGNITUDE = 1e30;

    /** Lets a ramp that was built at exactly the greatest slope, in floats, count as walkable. */
    private static final double COSINE_TOLERANCE = 1e-5;

    /** A normal that rises less than this is a wall's. Rounding to floats tilts a wall by less. */
    static final double LEAST_RISE = 1e-3;

    /** Always of unit length. */
    final Vector up = new Vector().set(0, 1, 0);

    /** The least and the greatest extent of the shape that the mover was made with. */
    final double width, height;

    double maxSlope, stepHeight, snapDistance, skin;
    long oneWayMask;
    boolean isTopDown;

    private final int dimensions;
    private double leastGroundRise;

    /** Takes the extents of the shape's bounds. Those that are 0 do not count, and a point is taken to be 1 wide. */
    MoverSettings(double... extents) {
        width = Arrays.stream(extents).filter(extent -> extent > 0).min().orElse(1);
        height = Math.max(width, Arrays.stream(extents).max().orElse(0));
        dimensions = extents.length;
        skin = width / 100;
        stepHeight = height / 4;
        snapDistance = height / 3;
        setMaxSlope(Math.PI / 4);
    }

    /**
     * Returns how far from a surface the character comes to rest. Half the skin leaves room for error on both sides.
     */
    double clearance() {
        return skin / 2;
    }

    /** Returns how far around itself the character looks for contacts. Within that, it needs no sweep to move. */
    double reach() {
        return 3 * skin;
    }

    boolean isWalkable(Vector normal) {
        return !isTopDown && normal.dot(up) >= leastGroundRise;
    }

    /** A rise of a millionth of the length is only the rounding of floats, and no jump. */
    boolean leadsUp(Vector displacement) {
        return displacement.dot(up) > 1e-6 * displacement.length();
    }

    /** Returns whether a direction is no steeper than the steepest walkable slope. */
    boolean isGentle(Vector direction) {
        double sine = direction.dot(up) / direction.length();
        return 1 - sine * sine >= leastGroundRise * leastGroundRise;
    }

    boolean isCeiling(Vector normal) {
        return !isTopDown && -normal.dot(up) >= leastGroundRise;
    }

    /** Returns whether a normal points up, but not enough to walk on. */
    boolean isSteep(Vector normal) {
        return !isTopDown && normal.dot(up) > LEAST_RISE && !isWalkable(normal);
    }

    void setUp(double x, double y, double z) {
        requireVector("up", x, y, z);
        double largest = Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
        if (largest == 0) {
            throw new IllegalArgumentException("up is zero: use a direction, of any length");
        }
        up.set(x / largest, y / largest, z / largest).normalize();
    }

    void setMaxSlope(double radians) {
        if (!(radians >= 0 && radians < Math.PI / 2)) {
            throw new IllegalArgumentException("maxSlope is " + radians + ": use radians from 0 to below pi / 2");
        }
        maxSlope = radians;
        // Unlike Math.cos, this gives the same bits on every platform.
        double cosine = Pose2D.of(Vec2.ZERO, radians).rotate(Vec2.UNIT_X).x();
        leastGroundRise = Math.max(2 * LEAST_RISE, cosine - COSINE_TOLERANCE);
    }

    void setSkin(double distance) {
        if (!(distance > 0 && distance <= width)) {
            throw new IllegalArgumentException(
                    "skin is " + distance + ": use a number above 0, and well below the shape's width of " + width);
        }
        skin = distance;
    }

    static double requireDistance(String name, double value) {
        if (!(value >= 0 && value <= MAX_MAGNITUDE)) {
            throw new IllegalArgumentException(name + " is " + value + ": use a finite number from 0 to 1e30");
        }
        return value;
    }

    void requireVector(String name, double x, double y, double z) {
        if (!(Math.abs(x) <= MAX_MAGNITUDE && Math.abs(y) <= MAX_MAGNITUDE && Math.abs(z) <= MAX_MAGNITUDE)) {
            throw new IllegalArgumentException(name + " is (" + x + ", " + y + (dimensions == 2 ? "" : ", " + z)
                    + "): use finite numbers of magnitude at most 1e30");
        }
    }
}
