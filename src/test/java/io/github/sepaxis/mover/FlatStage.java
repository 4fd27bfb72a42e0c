package io.github.sepaxis.mover;

import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.shape.Capsule2D;
import io.github.sepaxis.planar.shape.Chain;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.Compound2D;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.planar.shape.Shape2D;
import io.github.sepaxis.planar.shape.TileGrid;
import io.github.sepaxis.testing.Xyz;
import io.github.sepaxis.world.Body2D;
import io.github.sepaxis.world.CollisionWorld2D;
import io.github.sepaxis.world.WorldSnapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A {@link Stage} with a {@link CharacterMover2D}. */
final class FlatStage extends Stage {
    private final CollisionWorld2D<String> world = new CollisionWorld2D<>();
    private final List<FlatPiece> pieces = new ArrayList<>();
    private final Pose2D frame;
    private CharacterMover2D<String> mover;

    FlatStage(Setup setup) {
        super(setup);
        frame = setup.isTilted() ? Pose2D.of(new Vec2(30, -20), 2) : Pose2D.IDENTITY;
    }

    private final class FlatPiece implements Piece {
        final List<Slab> slabs;
        final List<Body2D<String>> bodies;
        boolean isSolid = true;

        FlatPiece(List<Slab> slabs) {
            this.slabs = slabs;
            bodies = shapesOf(slabs).stream()
                    .map(shape -> world.addStatic(shape, frame, "level"))
                    .toList();
        }

        @Override
        public void moveTo(double x, double y, double radians) {
            Pose2D pose = Pose2D.of(vector(new Xyz(x, y, 0)), setup.mirror() * radians);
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
                for (int i = 0; i < slabs.size(); i++) {
                    Chain top = Chain.open(
                            slabs.get(i).x(2),
                            slabs.get(i).y(2),
                            slabs.get(i).x(3),
                            slabs.get(i).y(3));
                    bodies.get(i).setShape(setup.isTilted() ? top.oneSided() : top);
                }
            }
        }

        @Override
        public boolean isGround() {
            return mover.groundBody() != null && bodies.contains(mover.groundBody());
        }
    }

    @Override
    Piece add(List<Slab> slabs) {
        pieces.add(new FlatPiece(
                slabs.stream().map(slab -> slab.mirroredBy(setup.mirror())).toList()));
        return pieces.get(pieces.size() - 1);
    }

    @Override
    void spawn(Figure figure, double halfWidth, double halfHeight, double x, double y) {
        mover = new CharacterMover2D<>(world, world.add(shapeOf(figure, halfWidth, halfHeight), frame, "character"));
        mover.setUp(frame.rotate(Vec2.UNIT_Y));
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
        Vec2 at = frame.transform(vector(position));
        mover.body().setPosition(at.x(), at.y());
    }

    @Override
    void roundPositionToFloats() {
        Body2D<String> body = mover.body();
        body.setPosition((float) body.positionX(), (float) body.positionY());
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
        Convex2D character = (Convex2D) mover.body().placedShape();
        return blockingSlabs()
                .mapToDouble(slab -> ConvexCollider2D.collide(character, slab)
                        .map(contact -> contact.penetration())
                        .orElse(0.0))
                .max()
                .orElse(0);
    }

    @Override
    boolean isWayFree(Xyz displacement) {
        Convex2D character = (Convex2D) mover.body().placedShape();
        double rise = Math.max(0, displacement.y());
        for (Xyz leg : List.of(Xyz.Y.times(rise), displacement.with(1, 0), Xyz.Y.times(displacement.y() - rise))) {
            Vec2 motion = frame.rotate(vector(leg));
            Convex2D start = character, end = character.translated(motion);
            if (blockingSlabs()
                    .anyMatch(slab -> ConvexCollider2D.sweep(start, motion, slab, Vec2.ZERO)
                                    .isPresent()
                            || ConvexCollider2D.distance(end, slab) < SKIN)) {
                return false;
            }
            character = end;
        }
        return true;
    }

    private Stream<Convex2D> blockingSlabs() {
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

    private Vec2 vector(Xyz v) {
        return new Vec2(setup.mirror() * v.x(), v.y());
    }

    private Xyz plain(Vec2 v) {
        return new Xyz(setup.mirror() * v.x(), v.y(), 0);
    }

    private Xyz direction(Vec2 v) {
        return plain(frame.inverse().rotate(v));
    }

    private List<? extends Shape2D> shapesOf(List<Slab> slabs) {
        List<Convex2D> parts = slabs.stream().map(FlatStage::convexOf).toList();
        return switch (setup.build()) {
            case BODIES -> parts;
            case BODIES_BACKWARDS ->
                IntStream.range(0, parts.size())
                        .mapToObj(i -> parts.get(parts.size() - 1 - i))
                        .toList();
            case COMPOUND -> List.of(Compound2D.of(parts));
            case SURFACE -> slabs.stream().map(slab -> Chain.loop(slab.xy())).toList();
            case GRID -> {
                TileGrid.Builder grid = TileGrid.builder(new Vec2(Slab.CELL, Slab.CELL));
                slabs.stream().filter(Slab::isRectangle).forEach(slab -> slab.forEachCell((x, y) -> grid.set(x, y, 1)));
                Stream<Convex2D> others =
                        slabs.stream().filter(slab -> !slab.isRectangle()).map(FlatStage::convexOf);
                yield Stream.<Shape2D>concat(Stream.of(grid.build()), others).toList();
            }
        };
    }

    private static Convex2D convexOf(Slab slab) {
        return ConvexPolygon.of(slab.xy());
    }

    private static Convex2D shapeOf(Figure figure, double halfWidth, double halfHeight) {
        Vec2 top = new Vec2(0, halfHeight - halfWidth);
        double x = halfWidth, y = halfHeight, cut = halfWidth / 4;
        return switch (figure) {
            case BOX -> ConvexPolygon.rectangle(Vec2.ZERO, new Vec2(x, y));
            case BALL -> Circle.of(Vec2.ZERO, halfWidth);
            case CAPSULE -> Capsule2D.of(top.negated(), top, halfWidth);
            case HULL -> ConvexPolygon.of(-x, -y, x, -y, x, y - cut, x - cut, y, cut - x, y, -x, y - cut);
        };
    }
}
