package io.github.sepaxis.casts;

import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.Rounded;
import io.github.sepaxis.testing.Accuracy;
import io.github.sepaxis.testing.ConvexOracle;
import io.github.sepaxis.testing.ConvexPair;
import io.github.sepaxis.testing.ConvexSpec;
import io.github.sepaxis.testing.Xyz;
import java.util.List;
import java.util.Optional;

/** A 3D shape, which keeps its built geometry so that moving it is cheap. */
record Figure3D(ConvexSpec spec, Convex unplaced) implements Figure {
    static Figure3D of(ConvexSpec spec) {
        return new Figure3D(spec, spec.toUnplacedShape());
    }

    @Override
    public Figure moved(Xyz by) {
        return new Figure3D(spec.moved(by), unplaced);
    }

    @Override
    public Figure turned(double radians) {
        return new Figure3D(spec.turned(Xyz.Z, radians), unplaced);
    }

    @Override
    public List<Xyz> corners() {
        List<Xyz> local = (unplaced instanceof Rounded rounded ? rounded.inner() : unplaced) instanceof ConvexHull hull
                ? hull.vertices().stream().map(Xyz::of).toList()
                : spec.core();
        return local.stream()
                .map(point -> spec.turn().apply(point).plus(spec.position()))
                .toList();
    }

    @Override
    public double radius() {
        return spec.radius();
    }

    @Override
    public boolean isSweptExactly() {
        return spec.kind() == ConvexSpec.Kind.BOX && spec.radius() == 0;
    }

    @Override
    public Optional<Impact> sweep(Xyz motion, Figure other, Xyz otherMotion) {
        return ConvexCollider.sweep(shapeOf(this), motion.toVec3(), shapeOf(other), otherMotion.toVec3())
                .map(Impact::of);
    }

    @Override
    public Optional<Impact> raycast(Xyz from, Xyz to) {
        return ConvexCollider.raycast(from.toVec3(), to.toVec3(), shapeOf(this)).map(Impact::of);
    }

    @Override
    public double staticDepth(Figure other) {
        Convex a = shapeOf(this);
        Convex b = shapeOf(other);
        double distance = ConvexCollider.distance(a, b);
        return distance > 0
                ? -distance
                : ConvexCollider.collide(a, b).orElseThrow().penetration();
    }

    @Override
    public Truth truth(Figure other) {
        Figure3D b = (Figure3D) other;
        return new Truth3D(new ConvexOracle(new ConvexPair(spec, b.spec), unplaced, b.unplaced));
    }

    @Override
    public String toString() {
        return spec.toString();
    }

    private static Convex shapeOf(Figure figure) {
        Figure3D solid = (Figure3D) figure;
        return solid.spec.place(solid.unplaced);
    }

    private record Truth3D(ConvexOracle oracle) implements Truth {
        @Override
        public Accuracy accuracy() {
            return oracle.accuracy();
        }

        @Override
        public double depth() {
            return oracle.signedDepth();
        }

        @Override
        public double overlapAlong(Xyz fromAToB) {
            return oracle.overlapAlong(fromAToB);
        }

        @Override
        public double distanceToFartherSurface(Xyz point) {
            return Math.max(oracle.distanceToSurfaceOfA(point, Xyz.ZERO), oracle.distanceToSurfaceOfB(point, Xyz.ZERO));
        }
    }
}
