package io.github.sepaxis.box;

import io.github.sepaxis.internal.check.Arguments;

/** Why a builder can make no contact on the axis it was given. */
final class AxisRefusals {
    private static final String CURE = "; build on the axis that SatBoxBox.leastPenetrationAxis returns";

    private AxisRefusals() {}

    static IllegalArgumentException foreign(int axisIndex, String wanted) {
        return Arguments.refusal("axisIndex", axisIndex, "this builder takes " + wanted);
    }

    static IllegalArgumentException separating(int axisIndex) {
        return Arguments.refusal("axisIndex", axisIndex, "this axis separates the boxes" + CURE);
    }

    static IllegalArgumentException vanishing(int axisIndex) {
        return Arguments.refusal("axisIndex", axisIndex, "its edges are parallel, so the axis vanishes" + CURE);
    }
}
