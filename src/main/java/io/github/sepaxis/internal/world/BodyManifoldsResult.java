package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.result.ManifoldListResult;
import java.util.ArrayList;
import java.util.List;

/**
 * The manifolds of a shape against a world's bodies. Each has its body and its face normal at the same index.
 *
 * @param <B> the public body class
 */
public final class BodyManifoldsResult<B> {
    public final List<B> bodies = new ArrayList<>();

    /** See {@link FaceNormals}. */
    public final Pool<MutableVec3> faceNormals = new Pool<>(MutableVec3::new);

    final ManifoldListResult manifolds;

    public BodyManifoldsResult(ManifoldListResult manifolds) {
        this.manifolds = manifolds;
    }

    void clear() {
        bodies.clear();
        faceNormals.truncate(0);
        manifolds.clear();
    }
}
