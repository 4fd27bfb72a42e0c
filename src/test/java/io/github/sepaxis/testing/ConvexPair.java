package io.github.sepaxis.testing;

/** Two convex shapes to test against each other. */
public record ConvexPair(ConvexSpec a, ConvexSpec b) {

    public static ConvexPair of(Case example) {
        return new ConvexPair(ConvexSpec.of(example.a()), ConvexSpec.of(example.b()));
    }

    public ConvexPair swapped() {
        return new ConvexPair(b, a);
    }

    public ConvexPair moved(Xyz by) {
        return new ConvexPair(a.moved(by), b.moved(by));
    }

    public ConvexPair turned(Turn by) {
        return new ConvexPair(a.turned(by), b.turned(by));
    }

    public ConvexPair scaled(double factor) {
        return new ConvexPair(a.scaled(factor), b.scaled(factor));
    }

    /** No point of either shape is farther from the origin. */
    /**
     * Gives one pair in five a larger radius on A, and often on B. Mostly B then backs away, so that the depth stays.
     */
    ConvexPair sometimesRounded(Draw draw) {
        if (draw.below(5) != 0) {
            return this;
        }
        double onA = a.span() * draw.magnitude(1e-3, 2), onB = draw.coin() ? 0 : b.span() * draw.magnitude(1e-3, 2);
        if (distanceFromOrigin() > 1e29) {
            return this;
        }
        Xyz away = oracle().leastAxis().normal().times(draw.below(4) == 0 ? 0 : onA + onB);
        return new ConvexPair(
                a.withRadius(a.radius() + onA), b.withRadius(b.radius() + onB).moved(away));
    }

    public double distanceFromOrigin() {
        return Math.max(a.position().length() + a.span(), b.position().length() + b.span());
    }

    public ConvexOracle oracle() {
        return new ConvexOracle(this, a.toUnplacedShape(), b.toUnplacedShape());
    }

    @Override
    public String toString() {
        return a + "\n" + b;
    }
}
