package io.github.sepaxis.testing;

/**
 * The accuracy that every query promises.
 *
 * @param size the longer diagonal of the two shapes' bounds
 * @param reach the distance from the origin
 */
public record Accuracy(double size, double reach) {

    public double ofPenetration() {
        return 1e-11 * size + 4e-15 * reach;
    }

    public double ofPoint() {
        return 1e-8 * size + 4e-15 * reach;
    }
}
