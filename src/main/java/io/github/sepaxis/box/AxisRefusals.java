package io.github.sepaxis.box;

import io.github.sepaxis.internal.base.Arguments;

/** Why a builder can make no contact on the axis it was given. */
final class AxisRefusals {
    private static final String CURE = "; build on the axis that SatBoxBox.leastPenetrationAxis returns";

    private AxisRefusals() {}

    static IllegalArgumentException foreign(int axisIndex, String wanted) {
        String cure = axisIndex == SatBoxBox.SEPARATED
                ? "that is SatBoxBox.SEPARATED, and boxes that are apart have no contact; this builder takes "
                : "this builder takes ";
        return Arguments.invalid("axisIndex", axisIndex, cure + wanted);
    }

    static IllegalArgumentException separating(int axisIndex) {
        return Arguments.invalid("axisIndex", axisIndex, "this axis separates the boxes" + CURE);
    }

    static IllegalArgumentException vanishing(int axisIndex) {
        return Arguments.invalid("axisIndex", axisIndex, "its edges are parallel, so the axis vanishes" + CURE);
    }
}
