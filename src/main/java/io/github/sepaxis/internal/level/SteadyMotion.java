package io.github.sepaxis.internal.level;

import static java.lang.Math.abs;
import static java.lang.Math.max;
import static java.lang.Math.min;

import io.github.sepaxis.internal.base.Turns;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.math.Motion;
import io.github.sepaxis.math.Motion2D;

/** The numbers of a motion that may turn, in 2D or 3D. In 2D the axis is z. */
public final class SteadyMotion {
    final MutableVec3 translation = new MutableVec3(), pivot = new MutableVec3();

    /** The axis times the angle in radians. */
    final MutableVec3 spin = new MutableVec3();

    private final MutableVec3 axis = new MutableVec3(), across = new MutableVec3();
    private double radians;

    // The time that was set last, and the turn until then.
    private double time, turns, cos = 1, sin;

    /** Every setter returns this. */
    public SteadyMotion set(Motion motion) {
        translation.set(motion.translation());
        pivot.set(motion.pivot());
        spin.set(motion.rotationVector());
        return prepare();
    }

    public SteadyMotion set(Motion2D motion) {
        translation.set(motion.translation());
        pivot.set(motion.pivot());
        spin.set(0, 0, motion.rotation());
        return prepare();
    }

    /** Becomes the inverse of another motion at that one's present time, so that {@link #move} undoes it. */
    SteadyMotion setToUndo(SteadyMotion other) {
        translation.set(other.translation).scale(-other.time);
        pivot.set(other.pivot).addScaled(other.translation, other.time);
        spin.set(other.spin).scale(-other.time);
        prepare().setTime(1);
        return this;
    }

    private SteadyMotion prepare() {
        radians = spin.length();
        axis.set(0, 0, 1);
        if (radians > 0) {
            axis.set(spin.x / radians, spin.y / radians, spin.z / radians);
        }
        setTime(0);
        return this;
    }

    public boolean isTurning() {
        return radians > 0;
    }

    public MutableVec3 translation() {
        return translation;
    }

    /** Returns how far the turn can take a point of some bounds from its straight path. */
    public double maxDetour(MutableBounds bounds) {
        across.set(
                max(abs(bounds.minX - pivot.x), abs(bounds.maxX - pivot.x)),
                max(abs(bounds.minY - pivot.y), abs(bounds.maxY - pivot.y)),
                max(abs(bounds.minZ - pivot.z), abs(bounds.maxZ - pivot.z)));
        return min(2, radians) * across.length();
    }

    double radians() {
        return radians;
    }

    /** Sets the fraction of the motion for the methods below. */
    void setTime(double newTime) {
        time = newTime;
        turns = time * radians == 0 ? 0 : Turns.fromRadians(time * radians);
        cos = turns == 0 ? 1 : Turns.cos(turns);
        sin = turns == 0 ? 0 : Turns.sin(turns);
    }

    /** Returns the counter-clockwise turn about z so far, where 1 is a full one. */
    double turnsAboutZ() {
        return turns * axis.z;
    }

    /** Turns a direction in place, forwards if the sign is 1 and backwards if it is -1, and returns it. */
    MutableVec3 rotate(MutableVec3 direction, double sign) {
        if (turns == 0) {
            return direction;
        }
        double along = direction.dot(axis);
        across.set(axis).cross(direction);
        return direction.scale(cos).addScaled(across, sign * sin).addScaled(axis, along * (1 - cos));
    }

    /** Moves a point in place from where it starts, and returns it. */
    MutableVec3 move(MutableVec3 point) {
        if (turns != 0) {
            rotate(point.addScaled(pivot, -1), 1).addScaled(pivot, 1);
        }
        return point.addScaled(translation, time);
    }

    /** Undoes {@link #move}. */
    MutableVec3 moveBack(MutableVec3 point) {
        return rotate(point.addScaled(translation, -time).addScaled(pivot, -1), -1)
                .addScaled(pivot, 1);
    }

    /** Writes the velocity of what is now at a point, and returns {@code out}. */
    MutableVec3 velocityAt(MutableVec3 point, MutableVec3 out) {
        across.set(point).addScaled(pivot, -1).addScaled(translation, -time);
        return out.set(spin).cross(across).addScaled(translation, 1);
    }
}
