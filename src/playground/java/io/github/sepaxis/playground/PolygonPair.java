package io.github.sepaxis.playground;

import static io.github.sepaxis.playground.Sketch.lifted;

import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.polygon.PolygonCollider;
import io.github.sepaxis.planar.polygon.SatPolygonPolygon;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A pentagon and a quadrilateral, whose axes are their edges' normals. */
final class PolygonPair implements Pair {
    private final ConvexPolygon[] shapes = {
        ConvexPolygon.of(-1.7, -0.9, 0.3, -1.6, 1.7, -0.3, 1, 1.3, -1.1, 1.3),
        ConvexPolygon.of(-1.7, -0.4, 0.7, -1.2, 1.4, 0.3, 0.1, 1.2)
    };
    private final Pose2D[] poses = {Pose2D.of(new Vec2(-1.2, 0), 0.1), Pose2D.of(new Vec2(1.1, 0.8), 0.15)};

    private ConvexPolygon placed(Side side) {
        return (side == Side.A ? shapes[0] : shapes[1]).transformed(pose(side));
    }

    private Pose2D pose(Side side) {
        return poses[side == Side.A ? 0 : 1];
    }

    private void place(Side side, Vec2 position, double radians) {
        poses[side == Side.A ? 0 : 1] = Pose2D.of(position, radians);
    }

    @Override
    public int dimensions() {
        return 2;
    }

    @Override
    public Vec3 center(Side side) {
        return lifted(pose(side).position());
    }

    @Override
    public Vec3 handle(Side side) {
        return lifted(pose(side).rotate(new Vec2(0, 1.9)));
    }

    @Override
    public List<Vec3> corners(Side side) {
        return placed(side).vertices().stream().map(Sketch::lifted).toList();
    }

    @Override
    public List<List<Vec3>> faces(Side side) {
        return List.of(corners(side));
    }

    @Override
    public void move(Side side, Vec3 by) {
        place(
                side,
                pose(side).position().plus(new Vec2(by.x(), by.y())),
                pose(side).rotation());
    }

    @Override
    public void turn(Side side, Vec3 axis, double radians) {
        place(side, pose(side).position(), pose(side).rotation() + axis.z() * radians);
    }

    @Override
    public List<Axis> axes() {
        List<Axis> axes = new ArrayList<>();
        for (Side side : Side.values()) {
            List<Vec3> corners = corners(side);
            for (int i = 0; i < corners.size(); i++) {
                Vec3 edge = corners.get((i + 1) % corners.size()).minus(corners.get(i));
                Vec3 outward = edge.cross(Vec3.UNIT_Z).normalized();
                axes.add(Axis.of(axes.size(), side + " edge " + i, outward, this));
            }
        }
        return axes;
    }

    @Override
    public int winnerIndex() {
        return SatPolygonPolygon.leastPenetrationAxis(placed(Side.A), placed(Side.B));
    }

    @Override
    public Features features(Axis source) {
        int edgesOfA = corners(Side.A).size();
        Side side = source.index() < edgesOfA ? Side.A : Side.B;
        int edge = side == Side.A ? source.index() : source.index() - edgesOfA;
        List<Vec3> corners = corners(side);
        return Features.withVertex(side, List.of(corners.get(edge), corners.get((edge + 1) % corners.size())), source);
    }

    @Override
    public Optional<Contact> contact() {
        return PolygonCollider.collide(placed(Side.A), placed(Side.B))
                .map(flat -> new Contact(lifted(flat.normal()), lifted(flat.point()), flat.penetration()));
    }
}
