package io.github.sepaxis.draw;

import io.github.sepaxis.math.Vec3;

/** Receives the segments of a {@link Wireframe}. */
@FunctionalInterface
public interface LineSink {
    /** Receives one segment in world space. Its ends may be equal. */
    void line(Vec3 from, Vec3 to);
}
