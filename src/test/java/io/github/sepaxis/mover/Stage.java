package io.github.sepaxis.mover;

import io.github.sepaxis.testing.Xyz;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A world with one character, in either number of dimensions, so that a test is written once. The test sees it from the
 * side with y up, while the world may hold it mirrored and tilted.
 */
abstract class Stage {
    static final double SKIN = 0.004;
    static final long ONE_WAY = 2;

    enum Build {
        BODIES,
        BODIES_BACKWARDS,
        COMPOUND,

        /** A mesh, or a chain for each slab. */
        SURFACE,

        /** Rectangles become cells. Any other slab is a body beside the grid. */
        GRID
    }

    /** Each is built around its centre. */
    enum Figure {
        BOX,
        BALL,
        CAPSULE,

        /** An eight-sided prism, or a rectangle with its upper corners cut off. */
        HULL
    }

    record Setup(boolean isSolid, Build build, double mirror, boolean isTilted) {
        static Stream<Setup> all() {
            return Stream.of(true, false)
                    .flatMap(isSolid -> Stream.of(Build.values())
                            .flatMap(build -> Stream.of(
                                    new Setup(isSolid, build, 1, false),
                                    new Setup(isSolid, build, -1, false),
                                    new Setup(isSolid, build, 1, true))));
        }

        Stage newStage() {
            return isSolid ? new SolidStage(this) : new FlatStage(this);
        }
    }

    /** Some slabs that move as one. */
    interface Piece {
        void moveTo(double x, double y, double radians);

        void setFilter(long category, long mask);

        void setSensor();

        /** A surface keeps only its tops, since the character would land on the inside of a closed one. */
        void setOneWay();

        boolean isGround();
    }

    /** All that a mover tells after a move. */
    record Report(
            Xyz position,
            GroundState ground,
            Xyz groundNormal,
            Xyz platformMotion,
            double platformTurn,
            boolean hasHitWall,
            boolean hasHitCeiling,
            boolean isCrushed,
            List<Xyz> hitNormals) {

        double x() {
            return position.x();
        }

        double y() {
            return position.y();
        }

        boolean isGrounded() {
            return ground == GroundState.GROUND;
        }
    }

    final Setup setup;

    Stage(Setup setup) {
        this.setup = setup;
    }

    abstract Piece add(List<Slab> slabs);

    final Piece add(Slab... slabs) {
        return add(List.of(slabs));
    }

    /** Adds the character, with a skin of {@link #SKIN}, steps of 0.3, a snap of 0.4 and slopes of 45 degrees. */
    abstract void spawn(Figure figure, double halfWidth, double halfHeight, double x, double y);

    abstract void configure(double skin, double stepHeight, double snapDistance, boolean isTopDown);

    abstract Report move(Xyz displacement);

    final Report move(double x, double y) {
        return move(new Xyz(x, y, 0));
    }

    final Report move(int frames, double x, double y) {
        return IntStream.range(0, frames).mapToObj(frame -> move(x, y)).toList().get(frames - 1);
    }

    abstract void teleport(Xyz position);

    abstract void roundPositionToFloats();

    abstract boolean dropThrough();

    abstract Xyz clipVelocity(Xyz velocity);

    abstract boolean hasRoomFor(Figure figure, double halfWidth, double halfHeight, double lift);

    /** Returns how deep the character is in any solid slab, by the convex collider alone. */
    abstract double penetration();

    /**
     * Returns whether all is well clear of the character's way if it first rises, then goes sideways, and then falls.
     */
    abstract boolean isWayFree(Xyz displacement);

    /** Returns what takes the world and the mover back to this moment. */
    abstract Runnable save();
}
