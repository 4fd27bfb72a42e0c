package io.github.sepaxis.internal.composite;

import static io.github.sepaxis.internal.geometry.Frame.AXIS_2;
import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;

import io.github.sepaxis.internal.base.Hashing;
import io.github.sepaxis.internal.build.mesh.InputRounding;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.CoreBounds;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.tree.MutableBounds;

/** What a store of convex parts needs to know about 3D cores. */
public final class SolidCores implements Cores<Core> {
    public static final SolidCores INSTANCE = new SolidCores();

    private SolidCores() {}

    @Override
    public void measure(Core core, MutableBounds out) {
        MutableVec3 min = new MutableVec3(), max = new MutableVec3();
        CoreBounds.measure(core, min, max);
        out.set(min.x, min.y, min.z, max.x, max.y, max.z);
    }

    @Override
    public double rounding(Core core) {
        return InputRounding.DOUBLE * (core.distanceFromOrigin() + core.frame[SIZE]) + core.polytope.inputRounding;
    }

    @Override
    public long mixInto(long hash, Core core) {
        long result = Hashing.mix(Hashing.mix(hash, core.frame), core.radius);
        return core.isHull() ? Hashing.mix(result, core.polytope.vertices) : result;
    }

    @Override
    public void shift(Core core, double x, double y, double z, Core out) {
        out.copyFrom(core);
        double[] frame = core.frame;
        Frame.setVector(out.frame, CENTER, frame[CENTER] + x, frame[CENTER + 1] + y, frame[CENTER + 2] + z);
    }

    @Override
    public void place(Core core, Core pose, Core out) {
        out.copyFrom(core);
        double[] frame = pose.frame, local = core.frame;
        for (int at = CENTER; at <= AXIS_2; at += 3) {
            double x = local[at], y = local[at + 1], z = local[at + 2];
            Frame.setVector(
                    out.frame,
                    at,
                    Frame.toWorld(frame, 0, x, y, z),
                    Frame.toWorld(frame, 1, x, y, z),
                    Frame.toWorld(frame, 2, x, y, z));
        }
        for (int at = CENTER; at < CENTER + 3; at++) {
            out.frame[at] += frame[at];
        }
    }
}
