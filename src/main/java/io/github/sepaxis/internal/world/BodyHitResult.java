package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.result.HitResult;
import org.jspecify.annotations.Nullable;

/**
 * The numbers of a hit on a body.
 *
 * @param <B> the public body class
 */
public final class BodyHitResult<B> {
    public final HitResult hit;

    /** See {@link FaceNormals}. */
    public final MutableVec3 faceNormal = new MutableVec3();

    /** Null until a cast has hit something. */
    public @Nullable B body;

    /** The body's place in the order of adding. */
    long serial;

    public BodyHitResult(HitResult hit) {
        this.hit = hit;
    }

    void copyFrom(BodyHitResult<B> source) {
        hit.copyFrom(source.hit);
        faceNormal.set(source.faceNormal);
        body = source.body;
        serial = source.serial;
    }
}
