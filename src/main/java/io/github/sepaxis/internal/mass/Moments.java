package io.github.sepaxis.internal.mass;

import io.github.sepaxis.internal.base.Trigonometry;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import java.util.stream.Stream;

/**
 * The integrals of 1, of x and of the outer product of x with itself over a region. In 2D every z is 0, and the volume
 * is an area. x is measured from an origin near the region, because the second moments about a distant one would
 * cancel.
 */
public record Moments(Vec3 origin, double volume, Vec3 first, Mat3 second) {
    static final Mat3 ZERO = new Mat3(Vec3.ZERO, Vec3.ZERO, Vec3.ZERO);
    static final Moments NONE = new Moments(Vec3.ZERO, 0, Vec3.ZERO, ZERO);

    public static Moments sum(Stream<Moments> regions) {
        return regions.filter(region -> region.volume > 0).reduce(Moments::plus).orElse(NONE);
    }

    /** Returns the means over a triangle, as the moments of one that has an area of 1. */
    static Moments meansOfTriangle(Vec3 a, Vec3 b, Vec3 c) {
        Vec3 sum = a.plus(b).plus(c);
        Mat3 squares = add(add(outer(a, a), outer(b, b), 1), add(outer(c, c), outer(sum, sum), 1), 1);
        return new Moments(Vec3.ZERO, 1, sum.times(1.0 / 3), add(ZERO, squares, 1.0 / 12));
    }

    /** Does the same for a segment. */
    static Moments meansOfSegment(Vec3 a, Vec3 b) {
        Vec3 middle = a.lerp(b, 0.5), along = b.minus(a);
        return new Moments(Vec3.ZERO, 1, middle, add(outer(middle, middle), outer(along, along), 1.0 / 12));
    }

    static Moments ofPoint(Vec3 point) {
        return new Moments(Vec3.ZERO, 1, point, outer(point, point));
    }

    public Vec3 center() {
        return origin.plus(first.times(1 / volume));
    }

    /** Returns the second moments about the centre. */
    public Mat3 spread() {
        return add(second, outer(first, first.times(1 / volume)), -1);
    }

    Moments plus(Moments other) {
        Moments moved = other.origin.equals(origin) ? other : other.minkowskiSum(ofPoint(other.origin.minus(origin)));
        return new Moments(origin, volume + moved.volume, first.plus(moved.first), add(second, moved.second, 1));
    }

    /** Returns the moments of all sums of a point of this region and one of another that is at right angles to it. */
    Moments minkowskiSum(Moments other) {
        Mat3 mixed = add(outer(first, other.first), outer(other.first, first), 1);
        return new Moments(
                Vec3.ZERO,
                volume * other.volume,
                first.times(other.volume).plus(other.first.times(volume)),
                add(add(mixed, second, other.volume), other.second, volume));
    }

    /** Multiplies the density. */
    Moments weighted(double weight) {
        return weighted(weight, weight, weight);
    }

    /**
     * Takes the moments of a cone's base times its height, for a cone of 1, 2 or 3 dimensions, and returns those of the
     * cone to the origin.
     */
    Moments coneToOrigin(int dimensions) {
        return weighted(1.0 / dimensions, 1.0 / (dimensions + 1), 1.0 / (dimensions + 2));
    }

    /** Takes the moments of some unit directions, and returns those of all points along them within a radius. */
    Moments sector(int dimensions, double radius) {
        double size = dimensions == 1 ? radius : dimensions == 2 ? radius * radius : radius * radius * radius;
        return coneToOrigin(dimensions).weighted(size, size * radius, size * radius * radius);
    }

    /** Turns the region about its origin, and puts that somewhere. */
    Moments placed(Vec3 position, Mat3 rotation) {
        return new Moments(
                position, volume, rotation.times(first), rotation.times(second).times(rotation.transposed()));
    }

    private Moments weighted(double ofVolume, double ofFirst, double ofSecond) {
        return new Moments(origin, volume * ofVolume, first.times(ofFirst), add(ZERO, second, ofSecond));
    }

    static Mat3 outer(Vec3 a, Vec3 b) {
        return new Mat3(a.times(b.x()), a.times(b.y()), a.times(b.z()));
    }

    /** Returns the outer product plus its transpose. */
    static Mat3 symmetric(Vec3 a, Vec3 b) {
        return add(outer(a, b), outer(b, a), 1);
    }

    public static Mat3 add(Mat3 a, Mat3 b, double factorOfB) {
        return new Mat3(
                a.column0().plus(b.column0().times(factorOfB)),
                a.column1().plus(b.column1().times(factorOfB)),
                a.column2().plus(b.column2().times(factorOfB)));
    }

    /** Returns the moments of the unit directions on an arc, which turns counter-clockwise about a unit axis. */
    static Moments ofArc(Vec3 from, Vec3 to, Vec3 axis, double angle) {
        Mat3 inPlane = add(Mat3.IDENTITY, outer(axis, axis), -1);
        Mat3 atEnds = add(symmetric(from, axis.cross(from)), symmetric(to, axis.cross(to)), -1);
        return new Moments(
                Vec3.ZERO, angle, axis.cross(from.minus(to)), add(add(ZERO, inPlane, angle / 2), atEnds, 0.25));
    }

    static double angleBetween(Vec3 a, Vec3 b) {
        return Trigonometry.atan2(a.cross(b).length(), a.dot(b));
    }
}
