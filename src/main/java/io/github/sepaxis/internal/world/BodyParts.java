package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.level.PartSource;
import io.github.sepaxis.internal.level.PlacedShape;
import io.github.sepaxis.internal.tree.BoundsQuery;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.internal.tree.PackedBounds;
import io.github.sepaxis.internal.tree.TreeCast;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Some of a world's bodies as one level, so that they bury each other's faces and seal the cracks between them. It
 * writes nothing that the world owns, and serves one thread.
 *
 * <p>Bodies are gathered in an order that depends on where they are. The engine settles ties by that order, so neither
 * the order of adding nor the history of the trees shows in its results.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class BodyParts<C> implements PartSource<C> {
    /** An id, as an object that a {@link Pool} can sort. */
    private static final class Entry {
        int id;
    }

    private final BodyStore<?, C> bodies;
    private final PartGeometry<C> geometry;
    private final Comparator<Entry> byPlace = this::compareByPlace;

    // A visitor may gather parts, so visiting and gathering each have a search of their own.
    private final Search visiting, gathering;
    private final TreeCast cast = new TreeCast(this::visitBody);

    // Which bodies belong to the level.
    private long mask;
    private int leftOut = BodyStore.NONE;
    private boolean isForContacts;

    // What the shape that is being asked about can reach. Only a shape of many parts needs to know.
    private final MutableBounds reachedBounds = new MutableBounds(), bodyBounds = new MutableBounds();
    private final TreeCast reach = new TreeCast(this::addToReach);
    private long reachedParts;

    // The visit that is under way.
    private @Nullable Visitor<C> visitor;
    private final MutableBounds start = new MutableBounds();
    private final MutableVec3 motion = new MutableVec3();
    private boolean isRay;
    private double limit;
    private int visited = BodyStore.NONE;

    BodyParts(BodyStore<?, C> bodies, PartGeometry<C> geometry) {
        this.bodies = bodies;
        this.geometry = geometry;
        visiting = new Search();
        gathering = new Search();
    }

    /** Becomes the bodies whose category shares a bit with a mask, except one, which may be {@link BodyStore#NONE}. */
    BodyParts<C> selectByMask(long newMask, int skip) {
        mask = newMask;
        leftOut = skip;
        isForContacts = false;
        return this;
    }

    /** Becomes the static, solid bodies that a moving body may collide with. */
    BodyParts<C> selectLevelOf(int mover) {
        mask = bodies.mask(mover);
        leftOut = mover;
        isForContacts = true;
        return this;
    }

    /**
     * Makes {@link #partCount} and {@link #bounds} speak of only the bodies that moving bounds meet. The engine asks for
     * them to pair up two sets of parts from the smaller side, and the rest of the world must not count there.
     */
    void measureReach(MutableBounds bounds, double motionX, double motionY, double motionZ) {
        reachedParts = 0;
        reachedBounds.set(0, 0, 0, 0, 0, 0);
        reach.start(bounds, bodies.seamTolerance(), motionX, motionY, motionZ, mask);
        traverseTrees(reach);
    }

    /** Appends the bodies whose tight bounds some bounds touch. */
    void findBodies(MutableBounds bounds, IntList out) {
        Pool<Entry> found = visiting.find(bounds, 0);
        for (int i = 0; i < found.size(); i++) {
            out.add(found.get(i).id);
        }
    }

    @Override
    public boolean hasSeams() {
        return true;
    }

    @Override
    public long partCount() {
        return reachedParts;
    }

    @Override
    public void bounds(MutableBounds out) {
        out.setExpanded(reachedBounds, bodies.seamTolerance());
    }

    @Override
    public boolean isSensor(Part<C> part) {
        return bodies.hasFlag(part.body, BodyStore.SENSOR);
    }

    /** Leaves out sensors, which bury nothing, except that the parts of the one being visited bury each other. */
    @Override
    public void gather(MutableBounds bounds, Pool<Part<C>> out) {
        Pool<Entry> found = gathering.find(bounds, bodies.seamTolerance());
        for (int i = 0; i < found.size(); i++) {
            int id = found.get(i).id;
            if (id == visited || !bodies.hasFlag(id, BodyStore.SENSOR)) {
                bodies.place(id, gathering.shape).gather(bounds, out);
            }
        }
    }

    @Override
    public double visitAlong(
            MutableBounds bounds, MutableVec3 newMotion, boolean newIsRay, double newLimit, Visitor<C> newVisitor) {
        start.setExpanded(bounds, 0);
        motion.set(newMotion);
        isRay = newIsRay;
        limit = newLimit;
        visitor = newVisitor;
        double padding = bodies.seamTolerance() + BodyBounds.roundingMargin(bounds);
        if (motion.manhattanLength() == 0) {
            Pool<Entry> found = visiting.find(bounds, padding);
            for (int i = 0; i < found.size() && limit >= 0; i++) {
                visitBody(found.get(i).id);
            }
        } else {
            cast.start(bounds, padding, motion.x, motion.y, motion.z, mask);
            cast.limitTo(limit);
            traverseTrees(cast);
        }
        visited = BodyStore.NONE;
        return limit;
    }

    private double visitBody(int id) {
        if (includes(id)) {
            visited = id;
            limit = bodies.place(id, visiting.shape)
                    .visitAlong(start, motion, isRay, limit, Objects.requireNonNull(visitor));
        }
        return limit;
    }

    private double addToReach(int id) {
        if (includes(id)) {
            bodies.loadTightBounds(id, bodyBounds);
            if (reachedParts == 0) {
                reachedBounds.setExpanded(bodyBounds, 0);
            }
            reachedBounds.include(bodyBounds);
            reachedParts += bodies.place(id, visiting.shape).partCount();
        }
        return BoundsQuery.GO_ON;
    }

    private void traverseTrees(TreeCast treeCast) {
        treeCast.traverse(bodies.staticTree);
        if (!isForContacts) {
            treeCast.traverse(bodies.movingTree);
        }
    }

    /** The trees have already applied the mask. */
    private boolean includes(int id) {
        return isForContacts
                ? !bodies.hasFlag(id, BodyStore.SENSOR) && bodies.filtersAccept(id, leftOut)
                : id != leftOut;
    }

    private int compareByPlace(Entry a, Entry b) {
        float[] bounds = bodies.tightBounds;
        for (int i = 0; i < PackedBounds.STRIDE; i++) {
            int order = Float.compare(bounds[PackedBounds.STRIDE * a.id + i], bounds[PackedBounds.STRIDE * b.id + i]);
            if (order != 0) {
                return order;
            }
        }
        double order = geometry.compare(bodies.core(a.id), bodies.core(b.id));
        return order != 0 ? (int) Math.signum(order) : Long.compare(bodies.serial(a.id), bodies.serial(b.id));
    }

    /** Lists the bodies that some bounds touch. */
    private final class Search implements TreeCast.Visitor {
        final PlacedShape<C> shape = new PlacedShape<>(geometry);
        private final TreeCast treeCast = new TreeCast(this);
        private final MutableBounds wanted = new MutableBounds();
        private final Pool<Entry> found = new Pool<>(Entry::new);

        Pool<Entry> find(MutableBounds bounds, double padding) {
            found.truncate(0);
            treeCast.start(wanted.setExpanded(bounds, padding), 0, 0, 0, 0, mask);
            traverseTrees(treeCast);
            found.sort(byPlace);
            return found;
        }

        @Override
        public double visit(int id) {
            // How much larger a proxy is than its body depends on the body's past, which must not matter.
            if (includes(id) && bodies.tightBoundsTouch(id, wanted)) {
                found.add().id = id;
            }
            return BoundsQuery.GO_ON;
        }
    }
}
