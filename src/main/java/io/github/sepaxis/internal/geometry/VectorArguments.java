package io.github.sepaxis.internal.geometry;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import java.util.Objects;

/** Applies the checks of {@link Arguments} to vector objects, which that lower layer cannot name. */
public final class VectorArguments {
    private VectorArguments() {}

    /** Returns the vector if it is not null and its coordinates are in range. */
    public static Vec3 require(String name, Vec3 vector) {
        Objects.requireNonNull(vector, name);
        Arguments.requireVector(name, vector.x(), vector.y(), vector.z());
        return vector;
    }

    /** Returns the vector if it is not null and its coordinates are in range. */
    public static Vec2 require(String name, Vec2 vector) {
        Objects.requireNonNull(vector, name);
        Arguments.requireVector(name, vector.x(), vector.y());
        return vector;
    }
}
