package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.base.PagedLongs;
import io.github.sepaxis.internal.base.PagedObjects;
import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.composite.Composite;
import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.level.PlacedShape;
import io.github.sepaxis.internal.tree.DynamicTree;
import io.github.sepaxis.internal.tree.MutableBounds;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A world's bodies by id: their cores, filters and flags, and which of them have changed since the last step. A change
 * only leaves a mark here. {@link BodyTrees} catches up in the next step or query.
 *
 * <p>Ids are reused, but a removed body keeps its id until its last events have been delivered.
 *
 * @param <B> the public body class
 * @param <C> the class of the cores, 2D or 3D
 */
public final class BodyStore<B, C> {
    /** The ids of this many bodies fit in a {@link PairList}. Removed bodies count while they keep their ids. */
    private static final int MAX_COUNT = 100_000_000;

    /** Stands for no body where an id is expected. */
    public static final int NONE = DynamicTree.NONE;

    static final int STATIC = 1, SENSOR = 2, REMOVED = 4;

    /** Something about the body has changed since the last step, so its pairs must be tested again. */
    static final int CHANGED = 8;

    /** Its leaf in the trees is out of date, or it has none yet. */
    static final int STALE = 16;

    /** Its shape has many parts, and its core is only their pose. */
    static final int HAS_PARTS = 32;

    /** It has been added since the last step, so it has not been in any event yet. */
    private static final int NEW = 64;

    private static final int FLAG_BITS = 8;

    final BodyTrees<C> trees;

    /** The bodies that have the {@link #CHANGED} flag. */
    final IntList changed = new IntList();

    /** The removed bodies that still hold their ids. */
    final IntList removed = new IntList();

    /** The last step's bounds of the solid static bodies that have changed since. Only a seamless world keeps them. */
    final Pool<MutableBounds> vacatedBounds = new Pool<>(MutableBounds::new);

    /** Each body's <i>tag</i>: its serial number above its flags. So tags are in the order of adding. */
    private final PagedLongs tags = new PagedLongs(1);

    private final PagedLongs categories = new PagedLongs(1), masks = new PagedLongs(1);
    private final PagedObjects<B> handles = new PagedObjects<>();
    private final PagedObjects<Composite<C>> composites = new PagedObjects<>();
    private final Placements<C> placements;
    private final IntList freeIds = new IntList();
    private final double margin;
    private boolean isSeamless;
    private double seamTolerance;
    private long nextSerial;
    private int idCount, staticCount, movingCount, changeCount;

    /** Each thread that measures bounds gets a geometry of its own. */
    public BodyStore(double margin, Placements<C> placements, Supplier<PartGeometry<C>> geometryFactory) {
        this.margin = margin;
        this.placements = placements;
        trees = new BodyTrees<>(this, geometryFactory);
    }

    /** Returns how far apart two solid bodies may be and still count as touching. */
    public double margin() {
        return margin;
    }

    public boolean isSeamless() {
        return isSeamless;
    }

    public double seamTolerance() {
        return seamTolerance;
    }

    /** The tolerance must have been checked. */
    public void setSeams(boolean seamless, double tolerance) {
        if (seamless != isSeamless || tolerance != seamTolerance) {
            isSeamless = seamless;
            seamTolerance = tolerance;
            markMovingBodiesChanged();
        }
    }

    /** Does the same for a caller that marks all moving bodies itself, and knows a quicker way to find them. */
    public void restoreSeams(boolean seamless, double tolerance) {
        isSeamless = seamless;
        seamTolerance = tolerance;
        changeCount++;
    }

    public int count() {
        return staticCount + movingCount;
    }

    /** Returns a number that is different after any change. */
    public int changeCount() {
        return changeCount;
    }

    /** Returns the bodies that have not been removed, in the order they were added. */
    public List<B> list() {
        return IntStream.range(0, idCount)
                .filter(id -> !hasFlag(id, REMOVED))
                .boxed()
                .sorted(Comparator.comparingLong(this::serial))
                .map(this::body)
                .collect(Collectors.toList());
    }

    /** Adds a body and returns its id. The caller must then set its core, its parts and its filter. */
    public int add(B body, boolean isStatic) {
        int id = addAgain(body, isStatic, nextSerial);
        nextSerial++;
        setFlags(id, NEW);
        return id;
    }

    /** Does the same for a removed body, which gets its old place in the order of adding. */
    public int addAgain(B body, boolean isStatic, long serial) {
        trees.reserve(idCount + 1, isStatic, (isStatic ? staticCount : movingCount) + 1);
        int id = takeId(body, serial, isStatic ? STATIC : 0);
        staticCount += isStatic ? 1 : 0;
        movingCount += isStatic ? 0 : 1;
        markStaleAndChanged(id);
        return id;
    }

    /** Gives a removed body an id until the next step, so that it can get its {@code exit} events. */
    public int addRemoved(B body, long serial) {
        trees.reserve(idCount + 1, true, 0);
        int id = takeId(body, serial, REMOVED);
        markChanged(id);
        removed.add(id);
        return id;
    }

    /** Sets the parts whose pose is the body's core. Null means that the core is convex. */
    public void setComposite(int id, @Nullable Composite<C> composite) {
        composites.set(id, composite);
        clearFlags(id, HAS_PARTS);
        setFlags(id, composite == null ? 0 : HAS_PARTS);
        markStaleAndChanged(id);
    }

    /**
     * Gives a body other parts at the same pose. If it is static, and they differ from its old ones only here and
     * there, as an edited grid does, just the bodies at those places are tested again.
     */
    public void replaceParts(int id, Composite<C> composite) {
        Composite<C> earlier = composite(id);
        composites.set(id, composite);
        if (earlier != null && hasFlag(id, STATIC) && LocalChange.markBodiesNearEdits(this, id, earlier, composite)) {
            changeCount++;
            trees.markStale(id);
        } else {
            setComposite(id, composite);
        }
    }

    public void setFilter(int id, long category, long mask) {
        categories.set(id, category);
        masks.set(id, mask);
        markStaleAndChanged(id);
    }

    public void setSensor(int id, boolean isSensor) {
        if (isSensor != hasFlag(id, SENSOR)) {
            markStaleAndChanged(id);
            tags.set(id, tag(id) ^ SENSOR);
        }
    }

    /** Says that a body's leaf and its pairs are both out of date, as they are after its core was overwritten. */
    public void markStaleAndChanged(int id) {
        changeCount++;
        if ((tag(id) & (CHANGED | STALE)) != (CHANGED | STALE)) {
            rememberVacatedBounds(id);
            markChanged(id);
            trees.markStale(id);
        }
    }

    public void remove(int id) {
        markStaleAndChanged(id);
        trees.remove(id);
        staticCount -= hasFlag(id, STATIC) ? 1 : 0;
        movingCount -= hasFlag(id, STATIC) ? 0 : 1;
        setFlags(id, REMOVED);
        // If no step has seen it, no event will need its id.
        if (hasFlag(id, NEW)) {
            releaseId(id);
        } else {
            removed.add(id);
        }
    }

    public B body(int id) {
        return handles.get(id);
    }

    /** Returns whether a number, which may be any, is the id of this body. */
    public boolean isIdOf(int id, B body) {
        return id >= 0 && id < idCount && handles.getOrNull(id) == body;
    }

    /** Returns a number that is lower for bodies that were added earlier. Unlike an id, it is never reused. */
    public long serial(int id) {
        return tag(id) >>> FLAG_BITS;
    }

    long maxSerial() {
        return nextSerial;
    }

    long tag(int id) {
        return tags.get(id);
    }

    /** As {@link Placements#core}. */
    C core(int id, C scratch) {
        return placements.core(id, scratch);
    }

    @Nullable
    Composite<C> composite(int id) {
        return composites.getOrNull(id);
    }

    /** Makes {@code out} the body as a source of parts, and returns it. */
    PlacedShape<C> place(int id, PlacedShape<C> out) {
        return out.setBody(core(id, out.scratch), composite(id), id, serial(id), seamTolerance);
    }

    long category(int id) {
        return categories.get(id);
    }

    long mask(int id) {
        return masks.get(id);
    }

    /** Returns whether the body has any of these flags. */
    boolean hasFlag(int id, int flags) {
        return (tag(id) & flags) != 0;
    }

    void setFlags(int id, int flags) {
        tags.set(id, tag(id) | flags);
    }

    void clearFlags(int id, int flags) {
        tags.set(id, tag(id) & ~flags);
    }

    /** Has the next step test a body's pairs again, although it is where it was. */
    public void markChanged(int id) {
        if (!hasFlag(id, CHANGED)) {
            changed.add(id);
            setFlags(id, CHANGED);
        }
    }

    /** Every pair has a moving body, so the next step tests all pairs again. */
    void markMovingBodiesChanged() {
        changeCount++;
        for (int id = 0; id < idCount; id++) {
            if (!hasFlag(id, STATIC | REMOVED)) {
                markChanged(id);
            }
        }
    }

    boolean haveAllMovingBodiesChanged() {
        int count = 0;
        for (int i = 0; i < changed.size; i++) {
            count += hasFlag(changed.get(i), STATIC | REMOVED) ? 0 : 1;
        }
        return count == movingCount;
    }

    void clearChanges() {
        while (changed.size > 0) {
            clearFlags(changed.pop(), CHANGED | NEW);
        }
        vacatedBounds.truncate(0);
    }

    /** Releases the ids of the first few {@link #removed} bodies, and keeps the rest of the list. */
    void releaseRemoved(int count) {
        for (int i = 0; i < count; i++) {
            releaseId(removed.get(i));
        }
        removed.size -= count;
        System.arraycopy(removed.values, count, removed.values, 0, removed.size);
    }

    private void releaseId(int id) {
        handles.set(id, null);
        composites.set(id, null);
        placements.release(id);
        freeIds.add(id);
    }

    /** Only the first change since the last step counts, since no manifold has seen the others. */
    private void rememberVacatedBounds(int id) {
        if (isSeamless && (tag(id) & (STATIC | SENSOR | CHANGED)) == STATIC && trees.hasLeaf(id)) {
            trees.loadBounds(id, vacatedBounds.add());
        }
    }

    private int takeId(B body, long serial, int flags) {
        int id = freeIds.size > 0 ? freeIds.pop() : newId();
        handles.set(id, body);
        // An id that was freed since the last step may still be on two lists, and must not be listed twice.
        tags.set(id, (serial << FLAG_BITS) | (tag(id) & (CHANGED | STALE)) | flags);
        trees.noteNoLeaf(id);
        return id;
    }

    private int newId() {
        if (idCount == MAX_COUNT) {
            throw new IllegalStateException(
                    "the world has " + MAX_COUNT + " bodies, which is the limit: remove some, and step");
        }
        tags.reserve(idCount + 1);
        categories.reserve(idCount + 1);
        masks.reserve(idCount + 1);
        handles.reserve(idCount + 1);
        composites.reserve(idCount + 1);
        placements.reserve(idCount + 1);
        return idCount++;
    }
}
