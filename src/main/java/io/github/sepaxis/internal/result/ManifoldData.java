package io.github.sepaxis.internal.result;

import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.solid.BoxPatch;
import io.github.sepaxis.internal.solid.ConvexManifold;
import io.github.sepaxis.internal.solid.Gjk;
import org.jspecify.annotations.Nullable;

/** The writable side of a manifold, and the scratch of the queries that fill it. */
public final class ManifoldData {
    public final ManifoldResult points = new ManifoldResult();

    public final ContactResult contact = new ContactResult();
    public final BoxPatch boxPatch = new BoxPatch();
    public final Gjk distance = new Gjk();
    public final double[] spareFrame = new double[Frame.LENGTH];

    private @Nullable ConvexManifold convexManifold;

    public ConvexManifold convexManifold() {
        if (convexManifold == null) {
            convexManifold = new ConvexManifold();
        }
        return convexManifold;
    }
}
