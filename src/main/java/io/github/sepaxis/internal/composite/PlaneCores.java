package io.github.sepaxis.internal.composite;

import static java.lang.Math.abs;

import io.github.sepaxis.internal.base.Hashing;
import io.github.sepaxis.internal.build.mesh.InputRounding;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.CoreBounds2D;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.tree.MutableBounds;

/** What a store of convex parts needs to know about 2D cores. */
public final class PlaneCores implements Cores<Core2D> {
    public static final PlaneCores INSTANCE = new PlaneCores();

    private PlaneCores() {}

    @Override
    public void measure(Core2D core, MutableBounds out) {
        MutableVec3 min = new MutableVec3(), max = new MutableVec3();
        CoreBounds2D.measure(core, core.radius, min, max);
        out.set(min.x, min.y, 0, max.x, max.y, 0);
    }

    @Override
    public double rounding(Core2D core) {
        return InputRounding.DOUBLE * (abs(core.x) + abs(core.y) + core.size) + core.inputRounding;
    }

    @Override
    public long mixInto(long hash, Core2D core) {
        long pose = Hashing.mix(Hashing.mix(Hashing.mix(hash, core.x), core.y), core.turns);
        return Hashing.mix(Hashing.mix(Hashing.mix(pose, core.radius), core.inputRounding), core.polygon);
    }

    @Override
    public void shift(Core2D core, double x, double y, double z, Core2D out) {
        out.copyFrom(core);
        out.x += x;
        out.y += y;
    }

    @Override
    public void place(Core2D core, Core2D pose, Core2D out) {
        out.copyFrom(core);
        out.moveBy(pose);
    }
}
