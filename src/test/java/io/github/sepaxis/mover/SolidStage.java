package io.github.sepaxis.mover;

import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.Compound;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.shape.TriangleMesh;
import io.github.sepaxis.shape.VoxelGrid;
import io.github.sepaxis.testing.Xyz;
import io.github.sepaxis.world.Body;
import io.github.sepaxis.world.CollisionWorld;
import io.github.sepaxis.world.WorldSnapshot;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A {@link Stage} with a {@link CharacterMover}. */
final class SolidStage extends Stage {
    private final CollisionWorld<String> world = new CollisionWorld<>();
    private final List<SolidPiece> pieces = new ArrayList<>();
    private final IdentityHashMap<Slab, Convex> built = new IdentityHashMap<>();
    private final Pose frame;
    private CharacterMover<String> mover;

    SolidStage(Setup setup) {
        super(setup);
        frame = setup.isTilted() ? Pose.of(new Vec3(30, -20, 10), Mat3.fromQuaternion(1, 2, 3, 4)) : Pose.IDENTITY;
    }

    private final class SolidPiece implements Piece {
        final List<Slab> slabs;
        final List<Body<String>> bodies;
        boolean isSolid = true;

        SolidPiece(List<Slab> slabs) {
            this.slabs = slabs;
            bodies = shapesOf(slabs).stream()
                    .map(shape -> world.addStatic(shape, frame, "level"))
                    .toList();
        }

        @Override
        public void moveTo(double x, double y, double radians) {
            Pose pose = Pose.of(vector(new Xyz(x, y, 0)), Mat3.fromAxisAngle(Vec3.UNIT_Z, setup.mirror() * radians));
            bodies.forEach(body -> body.setPose(frame.times(pose)));
        }

        @Override
        public void setFilter(long category, long mask) {
            bodies.forEach(body -> body.setFilter(category, mask));
            isSolid = false;
        }

        @Override
        public void setSensor() {
            bodies.forEach(body -> body.setSensor(true));
            isSolid = false;
        }

        @Override
        public void setOneWay() {
            setFilter(ONE_WAY, -1);
            if (setup.build() == Build.SURFACE) {
                TriangleMesh tops = TriangleMesh.fromTriangles(
                        slabs.stream().flatMapToDouble(SolidStage::topOf).toArray());
                bodies.get(0).setShape(setup.isTilted() ? tops.oneSided() : tops);
            }
        }

        @Override
        public boolean isGround() {
            return mover.groundBody() != null && bodies.contains(mover.groundBody());
        }
    }

    @Override
    Piece add(List<Slab> slabs) {
        pieces.add(new SolidPiece(
                slabs.stream().map(slab -> slab.mirroredBy(setup.mirror())).toList()));
        return pieces.get(pieces.size() - 1);
    }

    @Override
    void spawn(Figure figure, double halfWidth, double halfHeight, double x, double y) {
        mover = new CharacterMover<>(world, world.add(shapeOf(figure, halfWidth, halfHeight), frame, "character"));
        mover.setUp(frame.rotate(Vec3.UNIT_Y));
        mover.setOneWayMask(ONE_WAY);
        configure(SKIN, 0.3, 0.4, false);
        teleport(new Xyz(x, y, 0));
    }

    @Override
    void configure(double skin, double stepHeight, double snapDistance, boolean isTopDown) {
        mover.setSkin(skin);
        mover.setStepHeight(stepHeight);
        mover.setSnapDistance(snapDistance);
        mover.setTopDown(isTopDown);
    }

    @Override
    Report move(Xyz displacement) {
        mover.move(frame.rotate(vector(displacement)));
        return new Report(
                plain(frame.inverse().transform(mover.body().pose().position())),
                mover.groundState(),
                direction(mover.groundNormal()),
                direction(mover.platformMotion()),
                setup.mirror() * mover.platformTurn(),
                mover.hasHitWall(),
                mover.hasHitCeiling(),
                mover.isCrushed(),
                IntStream.range(0, mover.hitCount())
                        .mapToObj(i -> direction(mover.hitNormal(i)))
                        .toList());
    }

    @Override
    void teleport(Xyz position) {
        Vec3 at = frame.transform(vector(position));
        mover.body().setPosition(at.x(), at.y(), at.z());
    }

    @Override
    void roundPositionToFloats() {
        Body<String> body = mover.body();
        body.setPosition((float) body.positionX(), (float) body.positionY(), (float) body.positionZ());
    }

    @Override
    boolean dropThrough() {
        return mover.dropThrough();
    }

    @Override
    Xyz clipVelocity(Xyz velocity) {
        return direction(mover.clipVelocity(frame.rotate(vector(velocity))));
    }

    @Override
    boolean hasRoomFor(Figure figure, double halfWidth, double halfHeight, double lift) {
        return mover.hasRoomFor(
                shapeOf(figure, halfWidth, halfHeight), mover.up().times(lift));
    }

    @Override
    double penetration() {
        Convex character = (Convex) mover.body().placedShape();
        return blockingSlabs()
                .mapToDouble(slab -> ConvexCollider.collide(character, slab)
                        .map(contact -> contact.penetration())
                        .orElse(0.0))
                .max()
                .orElse(0);
    }

    @Override
    boolean isWayFree(Xyz displacement) {
        Convex character = (Convex) mover.body().placedShape();
        double rise = Math.max(0, displacement.y());
        for (Xyz leg : List.of(Xyz.Y.times(rise), displacement.with(1, 0), Xyz.Y.times(displacement.y() - rise))) {
            Vec3 motion = frame.rotate(vector(leg));
            Convex start = character, end = character.translated(motion);
            if (blockingSlabs()
                    .anyMatch(slab ->
                            ConvexCollider.sweep(start, motion, slab, Vec3.ZERO).isPresent()
                                    || ConvexCollider.distance(end, slab) < SKIN)) {
                return false;
            }
            character = end;
        }
        return true;
    }

    private Stream<Convex> blockingSlabs() {
        return pieces.stream()
                .filter(piece -> piece.isSolid)
                .flatMap(piece -> piece.slabs.stream()
                        .map(slab ->
                                convexOf(slab).transformed(piece.bodies.get(0).pose())));
    }

    @Override
    Runnable save() {
        WorldSnapshot<String> snapshot = world.snapshot();
        MoverState state = mover.saveState(new MoverState());
        return () -> {
            world.restore(snapshot);
            mover.restoreState(state);
        };
    }

    private Vec3 vector(Xyz v) {
        return new Vec3(setup.mirror() * v.x(), v.y(), v.z());
    }

    private Xyz plain(Vec3 v) {
        return new Xyz(setup.mirror() * v.x(), v.y(), v.z());
    }

    private Xyz direction(Vec3 v) {
        return plain(frame.inverse().rotate(v));
    }

    private List<? extends Shape> shapesOf(List<Slab> slabs) {
        List<Convex> parts = slabs.stream().map(this::convexOf).toList();
        return switch (setup.build()) {
            case BODIES -> parts;
            case BODIES_BACKWARDS ->
                IntStream.range(0, parts.size())
                        .mapToObj(i -> parts.get(parts.size() - 1 - i))
                        .toList();
            case COMPOUND -> List.of(Compound.of(parts));
            case SURFACE ->
                List.of(TriangleMesh.fromTriangles(
                        slabs.stream().flatMapToDouble(SolidStage::trianglesOf).toArray()));
            case GRID -> {
                VoxelGrid.Builder grid = VoxelGrid.builder(new Vec3(Slab.CELL, Slab.CELL, Slab.HALF_DEPTH));
                slabs.stream()
                        .filter(Slab::isRectangle)
                        .forEach(slab ->
                                slab.forEachCell((x, y) -> grid.set(x, y, -1, 1).set(x, y, 0, 1)));
                Stream<Convex> others =
                        slabs.stream().filter(slab -> !slab.isRectangle()).map(this::convexOf);
                yield Stream.<Shape>concat(Stream.of(grid.build()), others).toList();
            }
        };
    }

    private Convex convexOf(Slab slab) {
        return built.computeIfAbsent(
                slab,
                key -> slab.isRectangle()
                        ? OrientedBox.of(
                                corner(slab, 0, -1).lerp(corner(slab, 2, 1), 0.5),
                                Mat3.IDENTITY,
                                corner(slab, 2, 1)
                                        .minus(corner(slab, 0, -1))
                                        .abs()
                                        .times(0.5))
                        : ConvexHull.of(IntStream.range(0, 2 * slab.corners())
                                .mapToObj(i -> corner(slab, i / 2, i % 2 * 2 - 1))
                                .toList()));
    }

    private static DoubleStream trianglesOf(Slab slab) {
        List<Vec3> corners = new ArrayList<>();
        for (int i = 0; i < slab.corners(); i++) {
            corners.addAll(List.of(corner(slab, i, -1), corner(slab, i + 1, -1), corner(slab, i + 1, 1)));
            corners.addAll(List.of(corner(slab, i, -1), corner(slab, i + 1, 1), corner(slab, i, 1)));
            for (int side = -1; side <= 1; side += 2) {
                corners.addAll(List.of(corner(slab, 0, side), corner(slab, i, side), corner(slab, i + 1, side)));
            }
        }
        return corners.stream().flatMapToDouble(v -> DoubleStream.of(v.x(), v.y(), v.z()));
    }

    private static DoubleStream topOf(Slab slab) {
        return Stream.of(
                        corner(slab, 2, -1),
                        corner(slab, 3, -1),
                        corner(slab, 3, 1),
                        corner(slab, 2, -1),
                        corner(slab, 3, 1),
                        corner(slab, 2, 1))
                .flatMapToDouble(v -> DoubleStream.of(v.x(), v.y(), v.z()));
    }

    private static Vec3 corner(Slab slab, int corner, int side) {
        return new Vec3(slab.x(corner), slab.y(corner), side * Slab.HALF_DEPTH);
    }

    private static Convex shapeOf(Figure figure, double halfWidth, double halfHeight) {
        Vec3 top = new Vec3(0, halfHeight - halfWidth, 0);
        return switch (figure) {
            case BOX -> OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, new Vec3(halfWidth, halfHeight, halfWidth));
            case BALL -> Sphere.of(Vec3.ZERO, halfWidth);
            case CAPSULE -> Capsule.of(top.negated(), top, halfWidth);
            case HULL ->
                ConvexHull.of(IntStream.range(0, 16)
                        .mapToObj(i -> Mat3.fromAxisAngle(Vec3.UNIT_Y, Math.PI / 4 * (i % 8))
                                .times(new Vec3(halfWidth, i < 8 ? halfHeight : -halfHeight, 0)))
                        .toList());
        };
    }
}
