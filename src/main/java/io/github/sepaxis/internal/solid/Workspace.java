package io.github.sepaxis.internal.solid;

import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.result.ContactResult;
import org.jspecify.annotations.Nullable;

/**
 * The scratch memory of 3D queries, for one thread. Nothing in it carries over from one query to the next.
 *
 * <p>Each piece is made when it is first needed. The queries that return an {@code Optional} make a workspace for every
 * call, and most pairs need little or none of it.
 */
public final class Workspace {
    private @Nullable Separation separation;
    private @Nullable BoxScratch boxes;
    private @Nullable BoxSweep boxSweep;
    private @Nullable GeneralScratch general;

    /** The scratch of queries on shapes of many parts. Its class belongs to a higher layer, which makes it. */
    public @Nullable Object levelScratch;

    public Separation separation() {
        if (separation == null) {
            separation = new Separation();
        }
        return separation;
    }

    public Gjk gjk() {
        return general().gjk;
    }

    public BoxScratch boxes() {
        if (boxes == null) {
            boxes = new BoxScratch();
        }
        return boxes;
    }

    public BoxSweep boxSweep() {
        if (boxSweep == null) {
            boxSweep = new BoxSweep();
        }
        return boxSweep;
    }

    public ConvexCast convexCast() {
        GeneralScratch scratch = general();
        if (scratch.convexCast == null) {
            scratch.convexCast = new ConvexCast(this);
        }
        return scratch.convexCast;
    }

    public TriangleRay triangleRay() {
        return triangles().ray;
    }

    public TriangleSweep triangleSweep() {
        return triangles().sweep;
    }

    TrianglePairs trianglePairs() {
        return triangles().pairs;
    }

    private TriangleScratch triangles() {
        GeneralScratch scratch = general();
        if (scratch.triangles == null) {
            scratch.triangles = new TriangleScratch(this);
        }
        return scratch.triangles;
    }

    PolytopeScratch polytopes() {
        GeneralScratch scratch = general();
        if (scratch.polytopes == null) {
            scratch.polytopes = new PolytopeScratch();
        }
        return scratch.polytopes;
    }

    private GeneralScratch general() {
        if (general == null) {
            general = new GeneralScratch();
        }
        return general;
    }

    /** What only the pairs without a closed form need. */
    private static final class GeneralScratch {
        final Gjk gjk = new Gjk();

        @Nullable
        PolytopeScratch polytopes;

        @Nullable
        ConvexCast convexCast;

        @Nullable
        TriangleScratch triangles;
    }

    /** What the triangles of a mesh need. */
    private static final class TriangleScratch {
        final TriangleRay ray = new TriangleRay();
        final TrianglePairs pairs;
        final TriangleSweep sweep;

        TriangleScratch(Workspace work) {
            pairs = new TrianglePairs(work.gjk());
            sweep = new TriangleSweep(work);
        }
    }

    /** What two boxes need when their faces must be clipped. */
    public static final class BoxScratch {
        public final BoxPatch patch = new BoxPatch();
        public final ContactResult contact = new ContactResult();
        public final double[] frame = new double[Frame.ARRAY_LENGTH];
    }

    /** What the general algorithms for any two polytopes need. */
    static final class PolytopeScratch {
        final SatPolytopes sat = new SatPolytopes();
        final ObliqueContact oblique = new ObliqueContact();
        final ConvexPatch patch = new ConvexPatch();
        final Separation pulledApart = new Separation();
        final ContactResult contact = new ContactResult();
    }
}
