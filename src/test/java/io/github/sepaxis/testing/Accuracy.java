package io.github.sepaxis.testing;

/**
 * The accuracy that every query promises.
 *
 * @param size the longer diagonal of the two shapes' bounds
 * @param distanceFromOrigin how far from the origin the farther shape is
 */
public record Accuracy(double size, double distanceFromOrigin) {

    public double ofPenetration() {
        return 1e-11 * size + 4e-15 * distanceFromOrigin;
    }

    public double ofPoint() {
        return 1e-8 * size + 4e-15 * distanceFromOrigin;
    }
}
