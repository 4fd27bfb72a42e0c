package io.github.sepaxis.testing;

import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Sphere;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A convex shape of any kind as plain numbers: geometry in a frame of its own, and the pose that places it.
 *
 * @param points a hull's input, a sphere's centre, a capsule's ends, or a box's half size
 */
public record ConvexSpec(Kind kind, List<Xyz> points, double radius, Turn turn, Xyz position) {
    /** The four kinds of convex shape. */
    public enum Kind {
        BOX,
        HULL,
        SPHERE,
        CAPSULE
    }

    public static ConvexSpec box(double halfX, double halfY, double halfZ) {
        return unplaced(Kind.BOX, List.of(new Xyz(halfX, halfY, halfZ)), 0);
    }

    public static ConvexSpec hull(List<Xyz> points) {
        return unplaced(Kind.HULL, points, 0);
    }

    /** The hull of these x, y, z triples. */
    public static ConvexSpec hull(double... coordinates) {
        return hull(IntStream.range(0, coordinates.length / 3)
                .mapToObj(i -> triple(coordinates, 3 * i))
                .toList());
    }

    public static ConvexSpec sphere(double radius) {
        return unplaced(Kind.SPHERE, List.of(Xyz.ZERO), radius);
    }

    public static ConvexSpec capsule(Xyz start, Xyz end, double radius) {
        return unplaced(Kind.CAPSULE, List.of(start, end), radius);
    }

    public static ConvexSpec of(BoxSpec box) {
        return new ConvexSpec(Kind.BOX, List.of(box.halfSize()), 0, box.turn(), box.center());
    }

    public static ConvexSpec of(CaseShape shape) {
        double[] n = shape.numbers();
        return switch (shape.tag()) {
            case "box" -> of(BoxSpec.of(shape));
            case "hull" -> hull(n);
            case "sphere" -> unplaced(Kind.SPHERE, List.of(triple(n, 0)), n[3]);
            case "capsule" -> capsule(triple(n, 0), triple(n, 3), n[6]);
            default -> throw new IllegalArgumentException("Not a 3D shape: " + shape);
        };
    }

    public ConvexSpec moved(double x, double y, double z) {
        return moved(new Xyz(x, y, z));
    }

    public ConvexSpec moved(Xyz by) {
        return new ConvexSpec(kind, points, radius, turn, position.plus(by));
    }

    /** Turned about the origin, not about its own position. */
    public ConvexSpec turned(Turn by) {
        return new ConvexSpec(kind, points, radius, turn.then(by), by.apply(position));
    }

    public ConvexSpec turned(Xyz axis, double radians) {
        return turned(Turn.about(axis, radians));
    }

    /** Scaled about the origin. */
    public ConvexSpec scaled(double factor) {
        List<Xyz> scaled = points.stream().map(point -> point.times(factor)).toList();
        return new ConvexSpec(kind, scaled, radius * factor, turn, position.times(factor));
    }

    /** The core, stretched along its own axes. */
    public ConvexSpec stretched(double x, double y, double z) {
        List<Xyz> stretched = points.stream()
                .map(point -> new Xyz(point.x() * x, point.y() * y, point.z() * z))
                .toList();
        return new ConvexSpec(kind, stretched, radius, turn, position);
    }

    public ConvexSpec withRadius(double value) {
        return new ConvexSpec(kind, points, value, turn, position);
    }

    /** Built from points that are already in place, with no pose. */
    public ConvexSpec baked() {
        return kind == Kind.BOX ? this : unplaced(kind, placedCore(), radius);
    }

    /** The hull of the points of the core, in the same pose. */
    public ConvexSpec asHull() {
        return new ConvexSpec(Kind.HULL, core(), kind == Kind.BOX ? radius : 0, turn, position);
    }

    /** Points whose hull is the shape without its radius, before the pose. */
    public List<Xyz> core() {
        return kind == Kind.BOX
                ? OracleBox.of(new BoxSpec(Xyz.ZERO, Turn.NONE, points.get(0))).corners()
                : points;
    }

    public List<Xyz> placedCore() {
        return core().stream().map(point -> turn.apply(point).plus(position)).toList();
    }

    public Xyz supportPointOfCore(Xyz direction) {
        return Collections.max(placedCore(), Comparator.comparingDouble(direction::dot));
    }

    public double extentAlong(Xyz direction) {
        return supportPointOfCore(direction).dot(direction) + radius;
    }

    /** No point of the shape is farther from its position. */
    public double span() {
        return points.stream().mapToDouble(Xyz::length).max().orElseThrow() + radius;
    }

    public Convex toUnplacedShape() {
        Vec3 first = points.get(0).toVec3();
        return switch (kind) {
            case BOX -> OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, first).rounded(radius);
            case HULL ->
                ConvexHull.of(points.stream().map(Xyz::toVec3).toList()).rounded(radius);
            case SPHERE -> Sphere.of(first, radius);
            case CAPSULE -> Capsule.of(first, points.get(1).toVec3(), radius);
        };
    }

    public Convex place(Convex unplaced) {
        return turn.equals(Turn.NONE)
                ? unplaced.translated(position.toVec3())
                : unplaced.transformed(Pose.of(position.toVec3(), turn.toMat3()));
    }

    public Convex toShape() {
        return place(toUnplacedShape());
    }

    @Override
    public String toString() {
        return kind + " " + points + " radius " + radius + " turned by " + turn + " at " + position;
    }

    private static ConvexSpec unplaced(Kind kind, List<Xyz> points, double radius) {
        return new ConvexSpec(kind, points, radius, Turn.NONE, Xyz.ZERO);
    }

    private static Xyz triple(double[] numbers, int at) {
        return new Xyz(numbers[at], numbers[at + 1], numbers[at + 2]);
    }
}
