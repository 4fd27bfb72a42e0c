package io.github.sepaxis.testing;

/** Two 2D shapes to test against each other. */
public record Pair2D(Spec2D a, Spec2D b) {

    public Pair2D swapped() {
        return new Pair2D(b, a);
    }

    public Pair2D posed(Move move) {
        return new Pair2D(a.posed(move), b.posed(move));
    }

    public Pair2D baked(Move move) {
        return new Pair2D(a.baked(move), b.baked(move));
    }

    public Pair2D scaled(double factor) {
        return new Pair2D(a.scaled(factor), b.scaled(factor));
    }

    /**
     * Gives one pair in five a larger radius on A, and often on B. Mostly B then backs away, so that the depth stays.
     */
    public Pair2D sometimesRounded(Draw draw) {
        if (draw.below(5) != 0) {
            return this;
        }
        Oracle2D oracle = oracle();
        double onA = oracle.a().max().minus(oracle.a().min()).length() * draw.magnitude(1e-3, 1);
        double onB = draw.coin() ? 0 : oracle.b().max().minus(oracle.b().min()).length() * draw.magnitude(1e-3, 1);
        Xy away = oracle.normal().times(draw.below(4) == 0 ? 0 : onA + onB);
        return new Pair2D(a.rounded(onA), b.rounded(onB).posed(new Move(0, away)));
    }

    public Oracle2D oracle() {
        return new Oracle2D(
                OracleShape2D.of(a), OracleShape2D.of(b), Math.max(a.distanceFromOrigin(), b.distanceFromOrigin()));
    }

    @Override
    public String toString() {
        return a + "\t" + b;
    }
}
