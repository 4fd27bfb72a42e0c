package io.github.sepaxis.testing;

import io.github.sepaxis.math.Pose2D;

/** A turn about the origin, then a shift. */
public record Move(double radians, Xy shift) {

    public static Move by(double x, double y) {
        return new Move(0, new Xy(x, y));
    }

    public static Move turn(double radians) {
        return new Move(radians, Xy.ZERO);
    }

    public static Move random(Draw draw) {
        return new Move(draw.angle(), Xy.within(1, draw));
    }

    public Xy apply(Xy point) {
        return point.turned(radians).plus(shift);
    }

    public Pose2D toPose() {
        return Pose2D.of(shift.toVec2(), radians);
    }
}
