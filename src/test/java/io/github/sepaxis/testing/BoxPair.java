package io.github.sepaxis.testing;

/** Two boxes to test against each other. */
public record BoxPair(BoxSpec a, BoxSpec b) {

    public static BoxPair of(Case example) {
        return new BoxPair(BoxSpec.of(example.a()), BoxSpec.of(example.b()));
    }

    public BoxPair swapped() {
        return new BoxPair(b, a);
    }

    public BoxPair moved(Xyz by) {
        return new BoxPair(a.moved(by), b.moved(by));
    }

    public BoxPair turned(Turn by) {
        return new BoxPair(a.turned(by), b.turned(by));
    }

    public BoxPair scaled(double factor) {
        return new BoxPair(a.scaled(factor), b.scaled(factor));
    }

    /** The largest coordinate or half size. */
    public double largestMagnitude() {
        return Math.max(
                Math.max(a.center().largestMagnitude(), a.halfSize().largestMagnitude()),
                Math.max(b.center().largestMagnitude(), b.halfSize().largestMagnitude()));
    }

    public BoxOracle oracle() {
        return new BoxOracle(OracleBox.of(a), OracleBox.of(b));
    }

    @Override
    public String toString() {
        return a + "\t" + b;
    }
}
