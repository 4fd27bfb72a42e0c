package io.github.sepaxis.internal.result;

import io.github.sepaxis.internal.clip.BoxPatch;
import io.github.sepaxis.internal.clip.ManifoldPoints;
import io.github.sepaxis.internal.convex.ConvexManifold;
import io.github.sepaxis.internal.distance.CoreDistance;
import io.github.sepaxis.internal.flat.Frame;
import org.jspecify.annotations.Nullable;

/** The writable side of a manifold, and the scratch of the queries that fill it. */
public final class ManifoldData {
    public final ManifoldPoints points = new ManifoldPoints();

    public final ContactData contact = new ContactData();
    public final BoxPatch boxPatch = new BoxPatch();
    public final CoreDistance distance = new CoreDistance();
    public final double[] spareFrame = new double[Frame.LENGTH];

    private @Nullable ConvexManifold convexManifold;

    public ConvexManifold convexManifold() {
        if (convexManifold == null) {
            convexManifold = new ConvexManifold();
        }
        return convexManifold;
    }
}
