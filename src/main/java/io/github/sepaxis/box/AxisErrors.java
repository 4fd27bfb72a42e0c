package io.github.sepaxis.box;

import io.github.sepaxis.internal.base.Arguments;

/** The exceptions of a contact builder that is given an axis on which it can make no contact. */
final class AxisErrors {
    private static final String ADVICE = "; build on the axis that SatBoxBox.leastPenetrationAxis returns";

    private AxisErrors() {}

    static IllegalArgumentException wrongKind(int axisIndex, String expected) {
        String advice = axisIndex == SatBoxBox.SEPARATED
                ? "that is SatBoxBox.SEPARATED, and boxes that are apart have no contact; this builder takes "
                : "this builder takes ";
        return Arguments.invalid("axisIndex", axisIndex, advice + expected);
    }

    static IllegalArgumentException separating(int axisIndex) {
        return Arguments.invalid("axisIndex", axisIndex, "this axis separates the boxes" + ADVICE);
    }

    static IllegalArgumentException vanishing(int axisIndex) {
        return Arguments.invalid("axisIndex", axisIndex, "its edges are parallel, so the axis vanishes" + ADVICE);
    }
}
