package io.github.sepaxis.world;

import io.github.sepaxis.math.Pose;
import org.jspecify.annotations.Nullable;

/** All that can change about a body, as a snapshot keeps it. A 2D body uses only three of the numbers. */
final class BodyState {
    @Nullable
    Object shape;

    @Nullable
    Pose pose;

    double x, y, z, quaternionX, quaternionY, quaternionZ, quaternionW, radians;
    long category, mask;
    boolean isSensor;
}
