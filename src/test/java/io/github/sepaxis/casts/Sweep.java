package io.github.sepaxis.casts;

import io.github.sepaxis.testing.ConvexPair;
import io.github.sepaxis.testing.ConvexScene;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Pair2D;
import io.github.sepaxis.testing.Scene2D;
import io.github.sepaxis.testing.Xyz;
import java.util.List;
import java.util.Optional;

/** Two moving shapes. */
record Sweep(Space space, Figure a, Xyz motionA, Figure b, Xyz motionB) {
    /** Room for the motions below the largest coordinate that the library takes. */
    private static final double MAX_DISTANCE_FROM_ORIGIN = 1e24;

    static Sweep draw(Space space, Draw draw) {
        return drawThrough(space.anyScene(draw), draw);
    }

    /** A hard scene of the static tests, which A starts in or passes through on its way. */
    static Sweep drawThrough(Enum<?> scene, Draw draw) {
        Sweep still = still(scene, draw);
        Space space = still.space;
        Xyz motion = still.anyMotion(draw);
        Xyz shared = draw.below(3) == 0 ? space.direction(draw).times(motion.length()) : Xyz.ZERO;
        return new Sweep(space, still.a.moved(motion.times(-headStart(draw))), motion.plus(shared), still.b, shared);
    }

    /** A point that moves past or through a shape, often by way of a corner or of the line between two. */
    static Sweep drawRay(Enum<?> scene, Draw draw) {
        Sweep still = still(scene, draw);
        Space space = still.space;
        List<Xyz> corners = still.b.corners();
        Xyz corner = corners.get(draw.below(corners.size()));
        Xyz chord = corners.get(draw.below(corners.size())).minus(corner);
        double size = still.b.truth(still.b).accuracy().size();
        double offset = draw.coin() ? size * draw.between(0, 0.5) : still.b.radius() + size * draw.nudge();
        Xyz target = corner.plus(chord.times(draw.coin() ? 0 : draw.between(0, 1)))
                .plus(space.direction(draw).times(offset));
        Xyz motion = draw.below(4) == 0 ? chord.times(3) : still.anyMotion(draw);
        Xyz from = target.minus(motion.times(headStart(draw)));
        return new Sweep(space, space.ball(0).moved(from), from.plus(motion).minus(from), still.b, Xyz.ZERO);
    }

    Optional<Impact> run() {
        return a.sweep(motionA, b, motionB);
    }

    Optional<Impact> runAsRay() {
        Xyz from = a.corners().get(0);
        return b.raycast(from, from.plus(motionA));
    }

    Sweep swapped() {
        return new Sweep(space, b, motionB, a, motionA);
    }

    Xyz relativeMotion() {
        return motionA.minus(motionB);
    }

    Figure aAt(double fraction) {
        return a.moved(motionA.times(fraction));
    }

    Figure bAt(double fraction) {
        return b.moved(motionB.times(fraction));
    }

    @Override
    public String toString() {
        return a + "\nmoving by " + motionA + "\n" + b + "\nmoving by " + motionB;
    }

    private static Sweep still(Enum<?> scene, Draw draw) {
        if (scene instanceof Scene2D planar) {
            Pair2D pair =
                    planar.draw(draw, Scene2D.kind(draw), Scene2D.kind(draw)).sometimesRounded(draw);
            double distance = Math.max(pair.a().distanceFromOrigin(), pair.b().distanceFromOrigin());
            pair = distance > MAX_DISTANCE_FROM_ORIGIN ? pair.scaled(MAX_DISTANCE_FROM_ORIGIN / distance) : pair;
            return new Sweep(Space.PLANE, Figure2D.of(pair.a()), Xyz.ZERO, Figure2D.of(pair.b()), Xyz.ZERO);
        }
        ConvexPair pair = ((ConvexScene) scene).draw(draw);
        pair = pair.distanceFromOrigin() > MAX_DISTANCE_FROM_ORIGIN
                ? pair.scaled(MAX_DISTANCE_FROM_ORIGIN / pair.distanceFromOrigin())
                : pair;
        return new Sweep(Space.SOLID, Figure3D.of(pair.a()), Xyz.ZERO, Figure3D.of(pair.b()), Xyz.ZERO);
    }

    private static double headStart(Draw draw) {
        return draw.below(5) == 0 ? draw.below(2) : draw.between(-0.1, 1.2);
    }

    /** In any direction, or all but along a coordinate axis or a line between two corners. */
    private Xyz anyMotion(Draw draw) {
        List<Xyz> corners = (draw.coin() ? a : b).corners();
        Xyz chord = corners.get(draw.below(corners.size())).minus(corners.get(0));
        Xyz along = draw.coin() && chord.length() > 1e-290 ? chord.unit() : Xyz.ZERO.with(draw.below(2), 1);
        Xyz direction = draw.coin()
                ? space.direction(draw)
                : along.plus(space.direction(draw).times(draw.nudge()));
        double length = draw.below(4) == 0 ? draw.magnitude(1e-9, 1e5) : draw.between(0.5, 6);
        return direction.times(draw.sign() * length * a.truth(b).accuracy().size());
    }
}
