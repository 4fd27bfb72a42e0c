package io.github.sepaxis.draw;

import io.github.sepaxis.math.Vec2;

/** Receives the segments of a {@link Wireframe2D}. */
@FunctionalInterface
public interface LineSink2D {
    /** Receives one segment in world space. Its ends may be equal. */
    void line(Vec2 from, Vec2 to);
}
