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

    public Oracle2D oracle() {
        return new Oracle2D(
                OracleShape2D.of(a), OracleShape2D.of(b), Math.max(a.distanceFromOrigin(), b.distanceFromOrigin()));
    }

    @Override
    public String toString() {
        return a + "\t" + b;
    }
}
