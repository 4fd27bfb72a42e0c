package io.github.sepaxis.draw;

import io.github.sepaxis.math.Vec3;

/** A sink for a renderer that takes floats, such as libGDX's: {@code FloatLineSink lines = renderer::line}. */
@FunctionalInterface
public interface FloatLineSink extends LineSink {
    /** Receives one segment, rounded to floats. */
    void line(float fromX, float fromY, float fromZ, float toX, float toY, float toZ);

    @Override
    default void line(Vec3 from, Vec3 to) {
        line((float) from.x(), (float) from.y(), (float) from.z(), (float) to.x(), (float) to.y(), (float) to.z());
    }
}
