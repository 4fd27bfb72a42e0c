package io.github.sepaxis.internal.cast;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.SupportPoint;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.solid.PlaneView;

/**
 * Tells a graze from a hit by looking along the motion: the shapes graze or miss if their outlines, so seen, overlap by
 * no more than a tolerance. The depth in 3D could not tell, since a point crosses a flat wall without any.
 *
 * <p>The outline of A - B is refined from the inside, and only where a chord passes near the origin.
 */
final class Silhouette {
    /** Each split quarters what a round outline bulges past its chord, so this is far beyond rounding. */
    private static final int MAX_DEPTH = 48;

    private final PlaneView view = new PlaneView();
    private final MutableVec3 direction = new MutableVec3();
    private final SupportPoint onA = new SupportPoint(), onB = new SupportPoint();
    private double tolerance;

    /** The last point found on the outline. */
    private double u, v;

    /** The motion must not be zero. */
    boolean overlaps(Core a, Core b, double motionX, double motionY, double motionZ, double touch) {
        direction
                .set(motionX, motionY, motionZ)
                .scale(Tolerances.unitScale(Math.abs(motionX) + Math.abs(motionY) + Math.abs(motionZ)));
        view.lookAlong(direction.normalize(), a.frame[Frame.SIZE] + touch);
        tolerance = touch * view.scale;
        if (reach(a, b, 1, 0) <= tolerance) {
            return false;
        }
        double rightU = u, rightV = v;
        if (reach(a, b, -1, 0) <= tolerance) {
            return false;
        }
        double leftU = u, leftV = v;
        if (reach(a, b, 0, 1) <= tolerance) {
            return false;
        }
        double topU = u, topV = v;
        if (reach(a, b, 0, -1) <= tolerance) {
            return false;
        }
        double bottomU = u, bottomV = v;
        return clears(a, b, rightU, rightV, topU, topV, 0)
                && clears(a, b, topU, topV, leftU, leftV, 0)
                && clears(a, b, leftU, leftV, bottomU, bottomV, 0)
                && clears(a, b, bottomU, bottomV, rightU, rightV, 0);
    }

    /** Returns whether the outline between two of its points, counter-clockwise, stays beyond the tolerance. */
    private boolean clears(Core a, Core b, double fromU, double fromV, double toU, double toV, int depth) {
        double length = Math.sqrt((toU - fromU) * (toU - fromU) + (toV - fromV) * (toV - fromV));
        double slight = Tolerances.CAST_CONVERGENCE * tolerance;
        if (length <= slight || depth == MAX_DEPTH) {
            return true;
        }
        double outU = (toV - fromV) / length, outV = (fromU - toU) / length;
        double chord = outU * fromU + outV * fromV;
        if (chord > tolerance) {
            return true;
        }
        double reach = reach(a, b, outU, outV);
        double middleU = u, middleV = v;
        return reach > tolerance
                && (reach - chord <= slight
                        || (clears(a, b, fromU, fromV, middleU, middleV, depth + 1)
                                && clears(a, b, middleU, middleV, toU, toV, depth + 1)));
    }

    /** Returns the overlap along a unit direction across the motion, and finds the outline's point there. */
    private double reach(Core a, Core b, double outU, double outV) {
        direction.set(view.axisU).scale(outU).addScaled(view.axisV, outV);
        onA.find(a, direction.x, direction.y, direction.z);
        onB.find(b, -direction.x, -direction.y, -direction.z);
        direction.set(
                a.frame[Frame.CENTER] - b.frame[Frame.CENTER] + onA.x - onB.x,
                a.frame[Frame.CENTER + 1] - b.frame[Frame.CENTER + 1] + onA.y - onB.y,
                a.frame[Frame.CENTER + 2] - b.frame[Frame.CENTER + 2] + onA.z - onB.z);
        u = view.scale * (direction.dot(view.axisU) + (a.radius + b.radius) * outU);
        v = view.scale * (direction.dot(view.axisV) + (a.radius + b.radius) * outV);
        return outU * u + outV * v;
    }
}
