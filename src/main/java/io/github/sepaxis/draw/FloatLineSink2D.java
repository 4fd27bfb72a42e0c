package io.github.sepaxis.draw;

import io.github.sepaxis.math.Vec2;

/** A sink for a renderer that takes floats, such as libGDX's: {@code FloatLineSink2D lines = renderer::line}. */
@FunctionalInterface
public interface FloatLineSink2D extends LineSink2D {
    /** Receives one segment, rounded to floats. */
    void line(float fromX, float fromY, float toX, float toY);

    @Override
    default void line(Vec2 from, Vec2 to) {
        line((float) from.x(), (float) from.y(), (float) to.x(), (float) to.y());
    }
}
