package io.github.sepaxis.internal.level;

import static io.github.sepaxis.internal.geometry.Frame.AXIS_0;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_1;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_2;
import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static java.lang.Math.abs;
import static java.lang.Math.max;
import static java.lang.Math.min;

import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.composite.Composite;
import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.tree.BoundsKind;
import io.github.sepaxis.internal.tree.BoundsQuery;
import io.github.sepaxis.internal.tree.MutableBounds;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A shape at its pose, as a source of parts. It turns searches into the shape's own frame. One object serves for one
 * shape after another.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
public final class PlacedShape<C> implements PartSource<C> {
    /** Says which parts of a world's body are there for a query. */
    public interface Filter {
        boolean includesPart(int body, long part);
    }

    /** A core that a caller may overwrite, and then pass to {@link #set} or {@link #setBody}. */
    public final C scratch;

    private final PartGeometry<C> geometry;
    private final @Nullable Filter filter;
    private final double[] pose = new double[Frame.ARRAY_LENGTH];
    private final MutableVec3 center = new MutableVec3(), half = new MutableVec3();

    // A visitor may gather parts, so visiting and gathering each have a search of their own.
    private final Visit visit;
    private final Gathering gathering = new Gathering();

    private C core;
    private @Nullable Composite<C> composite;
    private int body;
    private long bodyOrder;
    private double leastTolerance;

    public PlacedShape(PartGeometry<C> geometry) {
        this(geometry, null);
    }

    /** The filter applies only to shapes of many parts. */
    public PlacedShape(PartGeometry<C> geometry, @Nullable Filter filter) {
        this.geometry = geometry;
        this.filter = filter;
        scratch = geometry.newCore();
        core = scratch;
        visit = new Visit(new Part<>(geometry.newCore()));
    }

    /** Becomes a convex core, or a composite whose pose is that core. Returns this. */
    public PlacedShape<C> set(C core, @Nullable Composite<C> composite) {
        return setBody(core, composite, 0, 0, 0);
    }

    /** Does the same for a body of a world. The world's seam tolerance is the least that any part gets. */
    public PlacedShape<C> setBody(C core, @Nullable Composite<C> composite, int id, long order, double seamTolerance) {
        this.core = core;
        this.composite = composite;
        body = id;
        bodyOrder = order;
        leastTolerance = seamTolerance;
        if (composite != null) {
            leastTolerance = max(seamTolerance, composite.seamTolerance());
            geometry.pose(core, pose);
        }
        return this;
    }

    /** Returns whether this shape is the level of a pair. The answer for the swapped pair is the opposite. */
    public boolean isLevelFor(PlacedShape<C> other) {
        Composite<C> own = composite, others = other.composite;
        if (own == null && others == null) {
            return geometry.compare(core, other.core) >= 0;
        }
        if (own == null || others == null) {
            return others == null;
        }
        double order = own.size() - others.size();
        if (order == 0) {
            order = Long.compare(own.parts().fingerprint(), others.parts().fingerprint());
        }
        if (order == 0) {
            order = geometry.compare(core, other.core);
        }
        if (order == 0) {
            order = own.seamTolerance() - others.seamTolerance();
        }
        return order != 0 ? order > 0 : own.isOneSided() || !others.isOneSided();
    }

    @Override
    public boolean hasSeams() {
        return composite != null;
    }

    @Override
    public long partCount() {
        return composite == null ? 1 : composite.parts().partCount();
    }

    @Override
    public void bounds(MutableBounds out) {
        if (composite == null) {
            geometry.bounds(core, out);
            return;
        }
        toWorld(composite.parts().bounds(), out);
    }

    /** Takes bounds in the shape's own frame, and writes bounds in the world that contain them. */
    public void toWorld(MutableBounds local, MutableBounds out) {
        split(local);
        center.toWorld(pose);
        center.set(center.x + pose[CENTER], center.y + pose[CENTER + 1], center.z + pose[CENTER + 2]);
        join(
                halfExtentAlong(pose[AXIS_0], pose[AXIS_1], pose[AXIS_2]),
                halfExtentAlong(pose[AXIS_0 + 1], pose[AXIS_1 + 1], pose[AXIS_2 + 1]),
                halfExtentAlong(pose[AXIS_0 + 2], pose[AXIS_1 + 2], pose[AXIS_2 + 2]),
                padding(Objects.requireNonNull(composite), 0),
                out);
    }

    /** Returns the one part of a convex shape. It is valid until the next visit. */
    public Part<C> onlyPart() {
        loadConvex(visit.part);
        return visit.part;
    }

    @Override
    public void gather(MutableBounds bounds, BoundsKind kind, Pool<Part<C>> out) {
        if (composite == null) {
            Part<C> part = out.add();
            loadConvex(part);
            if (core == scratch) {
                // The next body will overwrite it, and the list must outlast that.
                geometry.copy(core, center.set(0, 0, 0), 0, part.scratch);
                part.core = part.scratch;
            }
            return;
        }
        gathering.out = out;
        toLocal(composite, bounds, 0, gathering.query);
        gathering.query.kind = kind;
        gathering.query.limit = BoundsQuery.GO_ON;
        composite.parts().visitOverlapping(gathering.query, gathering);
    }

    @Override
    public double visitAlong(
            MutableBounds bounds, BoundsKind kind, MutableVec3 motion, double limit, Visitor<C> visitor) {
        if (composite == null) {
            return min(limit, visitor.visit(onlyPart()));
        }
        BoundsQuery query = visit.start(visitor, kind, limit);
        double motionLength = motion.manhattanLength();
        toLocal(composite, bounds, motionLength, query);
        if (motionLength == 0) {
            composite.parts().visitOverlapping(query, visit);
        } else {
            query.motionX = motion.dot(pose, AXIS_0);
            query.motionY = motion.dot(pose, AXIS_1);
            query.motionZ = motion.dot(pose, AXIS_2);
            composite.parts().visitAlong(query, visit);
        }
        return query.limit;
    }

    /** Visits the parts within a distance of some bounds, and returns the visitor's lowest limit. */
    public double visitNearest(MutableBounds bounds, BoundsKind kind, double limit, Visitor<C> visitor) {
        if (composite == null) {
            return min(limit, visitor.visit(onlyPart()));
        }
        BoundsQuery query = visit.start(visitor, kind, limit);
        toLocal(composite, bounds, 0, query);
        composite.parts().visitNearest(query, visit);
        return query.limit;
    }

    private void toLocal(Composite<C> shape, MutableBounds bounds, double motionLength, BoundsQuery out) {
        split(bounds);
        center.set(center.x - pose[CENTER], center.y - pose[CENTER + 1], center.z - pose[CENTER + 2])
                .toLocal(pose);
        join(
                halfExtentAlong(pose[AXIS_0], pose[AXIS_0 + 1], pose[AXIS_0 + 2]),
                halfExtentAlong(pose[AXIS_1], pose[AXIS_1 + 1], pose[AXIS_1 + 2]),
                halfExtentAlong(pose[AXIS_2], pose[AXIS_2 + 1], pose[AXIS_2 + 2]),
                padding(shape, motionLength),
                out.bounds);
    }

    /** Returns the seam tolerance, plus more than any pair of parts here can count as touching. */
    private double padding(Composite<C> shape, double motionLength) {
        double distance = abs(pose[CENTER]) + abs(pose[CENTER + 1]) + abs(pose[CENTER + 2]);
        // Only the motion up to the far side of the shape can put rounding into a hit.
        MutableBounds extent = shape.parts().bounds();
        double farSide = center.manhattanLength()
                + abs(extent.minX)
                + abs(extent.minY)
                + abs(extent.minZ)
                + extent.perimeter()
                + half.manhattanLength();
        return max(leastTolerance, shape.parts().maxRounding())
                + Seams.maxSlack(
                        shape.size() + half.manhattanLength(),
                        distance + center.manhattanLength() + min(motionLength, farSide));
    }

    private void split(MutableBounds bounds) {
        center.set(bounds.minX + bounds.maxX, bounds.minY + bounds.maxY, bounds.minZ + bounds.maxZ)
                .scale(0.5);
        half.set(bounds.maxX - bounds.minX, bounds.maxY - bounds.minY, bounds.maxZ - bounds.minZ)
                .scale(0.5);
    }

    private double halfExtentAlong(double x, double y, double z) {
        return half.x * abs(x) + half.y * abs(y) + half.z * abs(z);
    }

    private void join(double halfX, double halfY, double halfZ, double padding, MutableBounds out) {
        double x = halfX + padding, y = halfY + padding, z = halfZ + padding;
        out.set(center.x - x, center.y - y, center.z - z, center.x + x, center.y + y, center.z + z);
    }

    private void loadConvex(Part<C> out) {
        out.core = core;
        out.index = 0;
        out.rounding = geometry.inputRounding(core);
        clearFlags(out);
        label(false, out);
    }

    /** Returns whether the filter lets the part in. */
    private boolean load(long key, int piece, Part<C> out) {
        Composite<C> shape = Objects.requireNonNull(composite);
        out.core = out.scratch;
        clearFlags(out);
        shape.parts().load(key, piece, core, out);
        label(shape.isOneSided(), out);
        return filter == null || filter.includesPart(body, out.index);
    }

    private void clearFlags(Part<C> out) {
        out.piece = 0;
        out.isSurface = false;
        out.isGround = false;
    }

    private void label(boolean isOneSided, Part<C> out) {
        out.body = body;
        out.bodyOrder = bodyOrder;
        out.tolerance = max(out.rounding, leastTolerance);
        out.isOneSided = isOneSided;
    }

    /** Loads each part that a search finds, and shows it to a visitor. */
    private final class Visit implements BoundsQuery.Visitor {
        final BoundsQuery query = new BoundsQuery();
        final Part<C> part;
        private @Nullable Visitor<C> visitor;

        Visit(Part<C> part) {
            this.part = part;
        }

        BoundsQuery start(Visitor<C> newVisitor, BoundsKind kind, double limit) {
            visitor = newVisitor;
            query.kind = kind;
            query.limit = limit;
            return query;
        }

        @Override
        public double visit(long key) {
            return visitPiece(key, 0);
        }

        @Override
        public double visitPiece(long key, int piece) {
            return load(key, piece, part) ? Objects.requireNonNull(visitor).visit(part) : BoundsQuery.GO_ON;
        }
    }

    /** Loads each part that a search finds into a list. */
    private final class Gathering implements BoundsQuery.Visitor {
        final BoundsQuery query = new BoundsQuery();

        @Nullable
        Pool<Part<C>> out;

        @Override
        public double visit(long key) {
            return visitPiece(key, 0);
        }

        @Override
        public double visitPiece(long key, int piece) {
            Pool<Part<C>> list = Objects.requireNonNull(out);
            if (!load(key, piece, list.add())) {
                list.truncate(list.size() - 1);
            }
            return BoundsQuery.GO_ON;
        }
    }
}
