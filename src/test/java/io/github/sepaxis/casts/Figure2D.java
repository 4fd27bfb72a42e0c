package io.github.sepaxis.casts;

import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.testing.Accuracy;
import io.github.sepaxis.testing.Move;
import io.github.sepaxis.testing.Oracle2D;
import io.github.sepaxis.testing.Pair2D;
import io.github.sepaxis.testing.Spec2D;
import io.github.sepaxis.testing.Xy;
import io.github.sepaxis.testing.Xyz;
import java.util.List;
import java.util.Optional;

/** A 2D shape in the plane z = 0. It ignores the z of what it is given. */
record Figure2D(Spec2D spec, Convex2D unshifted, Xy shift) implements Figure {
    static Figure2D of(Spec2D spec) {
        return new Figure2D(spec, spec.toShape(), Xy.ZERO);
    }

    static Xyz lifted(Xy v) {
        return new Xyz(v.x(), v.y(), 0);
    }

    static Xy flat(Xyz v) {
        return new Xy(v.x(), v.y());
    }

    @Override
    public Figure moved(Xyz by) {
        return new Figure2D(spec, unshifted, shift.plus(flat(by)));
    }

    @Override
    public Figure turned(double radians) {
        return of(placed().posed(Move.turn(radians)));
    }

    @Override
    public List<Xyz> corners() {
        return spec.points().stream().map(placed()::place).map(Figure2D::lifted).toList();
    }

    @Override
    public double radius() {
        return spec.radius();
    }

    @Override
    public boolean isSweptExactly() {
        return spec.kind() == Spec2D.Kind.POLYGON && spec.radius() == 0;
    }

    @Override
    public Optional<Impact> sweep(Xyz motion, Figure other, Xyz otherMotion) {
        return ConvexCollider2D.sweep(
                        shapeOf(this),
                        flat(motion).toVec2(),
                        shapeOf(other),
                        flat(otherMotion).toVec2())
                .map(Impact::of);
    }

    @Override
    public Optional<Impact> raycast(Xyz from, Xyz to) {
        return ConvexCollider2D.raycast(flat(from).toVec2(), flat(to).toVec2(), shapeOf(this))
                .map(Impact::of);
    }

    @Override
    public double staticDepth(Figure other) {
        Convex2D a = shapeOf(this);
        Convex2D b = shapeOf(other);
        double distance = ConvexCollider2D.distance(a, b);
        return distance > 0
                ? -distance
                : ConvexCollider2D.collide(a, b).orElseThrow().penetration();
    }

    @Override
    public Truth truth(Figure other) {
        return new Truth2D(new Pair2D(placed(), ((Figure2D) other).placed()).oracle());
    }

    @Override
    public String toString() {
        return placed().toString();
    }

    private Spec2D placed() {
        return spec.posed(new Move(0, shift));
    }

    private static Convex2D shapeOf(Figure figure) {
        Figure2D planar = (Figure2D) figure;
        return planar.unshifted.translated(planar.shift.toVec2());
    }

    private record Truth2D(Oracle2D oracle) implements Truth {
        @Override
        public Accuracy accuracy() {
            return oracle.accuracy();
        }

        @Override
        public double depth() {
            return oracle.depth();
        }

        @Override
        public double overlapAlong(Xyz fromAToB) {
            return oracle.overlapOn(flat(fromAToB));
        }

        @Override
        public double distanceToFartherSurface(Xyz point) {
            return oracle.surfaceMiss(flat(point), Xy.ZERO, 0);
        }
    }
}
