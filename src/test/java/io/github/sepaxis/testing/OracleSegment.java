package io.github.sepaxis.testing;

/** A segment, possibly of no length, and its exact distances. Lengths must be near 1, since they are squared. */
record OracleSegment(Xyz start, Xyz end) {

    Xyz along() {
        return end.minus(start);
    }

    double distanceTo(Xyz point) {
        Xyz along = along();
        double squared = along.dot(along);
        return at(squared == 0 ? 0 : point.minus(start).dot(along) / squared)
                .minus(point)
                .length();
    }

    /**
     * The distance from the other segment to where this one passes its line most closely. Where that is not the
     * distance between the two, an end of one of them is nearest.
     */
    double crossingDistanceTo(OracleSegment other) {
        Xyz across = along().cross(other.along());
        double squared = across.dot(across);
        if (squared == 0) {
            return Double.POSITIVE_INFINITY;
        }
        return other.distanceTo(at(other.start.minus(start).cross(other.along()).dot(across) / squared));
    }

    private Xyz at(double fraction) {
        return start.plus(along().times(Math.max(0, Math.min(1, fraction))));
    }
}
