package io.github.sepaxis.internal.world;

import static io.github.sepaxis.internal.tree.PackedBounds.MAX;
import static io.github.sepaxis.internal.tree.PackedBounds.STRIDE;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.base.ArrayGrowth;
import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.composite.Composite;
import io.github.sepaxis.internal.level.PlacedShape;
import io.github.sepaxis.internal.tree.DynamicTree;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.internal.tree.PackedBounds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A world's bodies by id: their cores, bounds and filters, and which of them have changed since the last step.
 *
 * <p>Each body has a <i>proxy</i>, which is its leaf in the tree of static bodies or in that of moving ones. The trees
 * are updated as soon as a body changes, so a query has nothing to write. Ids are reused, but a removed body keeps its
 * id until its last events have been delivered.
 *
 * @param <B> the public body class
 * @param <C> the class of the cores, 2D or 3D
 */
public final class BodyStore<B, C> {
    /** The most bodies whose tree nodes fit in one array. Removed bodies count while they keep their ids. */
    private static final int MAX_COUNT = 100_000_000;

    /** Stands for no body where an id is expected. */
    public static final int NONE = -1;

    static final int STATIC = 1, SENSOR = 2, REMOVED = 4;

    /** Something about the body has changed since the last step, so its pairs must be tested again. */
    static final int CHANGED = 8;

    /** Its proxy has been inserted, reinserted or removed since the last step, so its pairs must be found again. */
    static final int PROXY_CHANGED = 16;

    /** It has been added since the last step, so it has not been in any event yet. */
    private static final int NEW = 32;

    /** Its shape has many parts, and its core is only their pose. */
    static final int HAS_PARTS = 64;

    /** In this step, one candidate already stands for all its pairs with the level. See {@link SeamlessPairs}. */
    static final int GROUPED = 128;

    // The three longs of a body in pairingData.
    private static final int CATEGORY = 0, MASK = 1, SERIAL = 2, PAIRING_STRIDE = 3;
    final DynamicTree movingTree = new DynamicTree(), staticTree = new DynamicTree();

    /** The bodies that have the {@link #CHANGED} flag. */
    final IntList changed = new IntList();

    /** In a seamless world, where the solid static bodies that have changed were in the last step. */
    final Pool<MutableBounds> vacatedBounds = new Pool<>(MutableBounds::new);

    byte[] flags = new byte[0];

    /** Each body's tight bounds (see {@link BodyBounds}), as {@link PackedBounds}. */
    float[] tightBounds = new float[0];

    int[] proxies = new int[0];

    /** Each body's category, mask and serial number. They are side by side because making a pair reads all three. */
    private long[] pairingData = new long[0];

    private final List<@Nullable B> handles = new ArrayList<>();
    private final List<@Nullable C> cores = new ArrayList<>();
    private final List<@Nullable Composite<C>> composites = new ArrayList<>();
    private final IntList freeIds = new IntList();
    private final MutableBounds scratchBounds = new MutableBounds();
    private final double margin;
    private boolean isSeamless;
    private double seamTolerance;
    private long nextSerial;
    private int count;

    public BodyStore(double margin) {
        this.margin = margin;
    }

    /** Returns how far apart two solid bodies may be and still count as touching. */
    public double margin() {
        return margin;
    }

    public boolean isSeamless() {
        return isSeamless;
    }

    public void setSeamless(boolean seamless) {
        if (seamless != isSeamless) {
            isSeamless = seamless;
            markMovingBodiesChanged();
        }
    }

    public double seamTolerance() {
        return seamTolerance;
    }

    public void setSeamTolerance(double tolerance) {
        if (Arguments.requireSize("tolerance", tolerance) != seamTolerance) {
            seamTolerance = tolerance + 0.0;
            markMovingBodiesChanged();
        }
    }

    public int count() {
        return count;
    }

    /** Returns the bodies that have not been removed, in the order they were added. */
    public List<B> list() {
        return IntStream.range(0, handles.size())
                .filter(id -> !hasFlag(id, REMOVED))
                .boxed()
                .sorted(Comparator.comparingLong(this::serial))
                .map(this::body)
                .collect(Collectors.toList());
    }

    /** Adds a body and returns its id. The core is not copied: the body overwrites it whenever it moves. */
    public int add(B body, C core, boolean isStatic, long category, long mask, MutableBounds shapeBounds) {
        int id = freeIds.size > 0 ? freeIds.pop() : newId();
        handles.set(id, body);
        cores.set(id, core);
        // An id that was freed since the last step is still listed as changed, and must not be listed twice.
        flags[id] = (byte) ((flags[id] & CHANGED) | NEW | (isStatic ? STATIC : 0));
        setFilter(id, category, mask);
        pairingData[PAIRING_STRIDE * id + SERIAL] = nextSerial++;
        count++;
        storeTightBounds(id, shapeBounds, scratchBounds);
        insertProxy(id, scratchBounds);
        return id;
    }

    /** Says which parts a body's core is the pose of, or with null that the core is convex, as it is at first. */
    public void setComposite(int id, @Nullable Composite<C> composite) {
        composites.set(id, composite);
        flags[id] = (byte) ((flags[id] & ~HAS_PARTS) | (composite == null ? 0 : HAS_PARTS));
    }

    /** Takes a body's bounds after a move, and reinserts its proxy if they have left it. */
    public void move(int id, MutableBounds shapeBounds) {
        rememberVacatedBounds(id);
        int at = STRIDE * id;
        double twiceOldCenterX = tightBounds[at] + tightBounds[at + MAX];
        double twiceOldCenterY = tightBounds[at + 1] + tightBounds[at + MAX + 1];
        double twiceOldCenterZ = tightBounds[at + 2] + tightBounds[at + MAX + 2];
        MutableBounds bounds = scratchBounds;
        storeTightBounds(id, shapeBounds, bounds);
        markChanged(id, CHANGED);
        if (treeOf(id).leafContains(proxies[id], tightBounds, at)) {
            return;
        }
        if (!hasFlag(id, STATIC | NEW)) {
            BodyBounds.addPredictedMotion(
                    bounds,
                    (bounds.minX + bounds.maxX - twiceOldCenterX) / 2,
                    (bounds.minY + bounds.maxY - twiceOldCenterY) / 2,
                    (bounds.minZ + bounds.maxZ - twiceOldCenterZ) / 2);
        }
        treeOf(id).remove(proxies[id]);
        insertProxy(id, bounds);
    }

    /** Gives a body a new proxy, as a new shape or a new filter requires. */
    public void replaceProxy(int id, long category, long mask, MutableBounds shapeBounds) {
        rememberVacatedBounds(id);
        setFilter(id, category, mask);
        storeTightBounds(id, shapeBounds, scratchBounds);
        treeOf(id).remove(proxies[id]);
        insertProxy(id, scratchBounds);
    }

    public void setSensor(int id, boolean isSensor) {
        if (isSensor != hasFlag(id, SENSOR)) {
            rememberVacatedBounds(id);
            flags[id] ^= (byte) SENSOR;
            markChanged(id, CHANGED);
        }
    }

    public void remove(int id) {
        rememberVacatedBounds(id);
        treeOf(id).remove(proxies[id]);
        count--;
        markChanged(id, CHANGED | PROXY_CHANGED | REMOVED);
        // No step has seen it, so no event will need its id.
        if (hasFlag(id, NEW)) {
            releaseId(id);
        }
    }

    B body(int id) {
        return Objects.requireNonNull(handles.get(id));
    }

    C core(int id) {
        return Objects.requireNonNull(cores.get(id));
    }

    /** Makes {@code out} the body as a source of parts, and returns it. */
    PlacedShape<C> place(int id, PlacedShape<C> out) {
        return out.setBody(core(id), composites.get(id), id, serial(id), seamTolerance);
    }

    void loadTightBounds(int id, MutableBounds out) {
        float[] bounds = tightBounds;
        int at = STRIDE * id;
        out.set(
                bounds[at],
                bounds[at + 1],
                bounds[at + 2],
                bounds[at + MAX],
                bounds[at + MAX + 1],
                bounds[at + MAX + 2]);
    }

    boolean tightBoundsTouch(int id, MutableBounds other) {
        float[] bounds = tightBounds;
        int at = STRIDE * id;
        return bounds[at] <= other.maxX
                && bounds[at + 1] <= other.maxY
                && bounds[at + 2] <= other.maxZ
                && bounds[at + MAX] >= other.minX
                && bounds[at + MAX + 1] >= other.minY
                && bounds[at + MAX + 2] >= other.minZ;
    }

    /** Returns a number that is lower for bodies that were added earlier. Unlike an id, it is never reused. */
    long serial(int id) {
        return pairingData[PAIRING_STRIDE * id + SERIAL];
    }

    long category(int id) {
        return pairingData[PAIRING_STRIDE * id + CATEGORY];
    }

    long mask(int id) {
        return pairingData[PAIRING_STRIDE * id + MASK];
    }

    /** Returns whether the body has any of these flags. */
    boolean hasFlag(int id, int flag) {
        return (flags[id] & flag) != 0;
    }

    DynamicTree treeOf(int id) {
        return hasFlag(id, STATIC) ? staticTree : movingTree;
    }

    boolean filtersAccept(int idA, int idB) {
        return (category(idA) & mask(idB)) != 0 && (category(idB) & mask(idA)) != 0;
    }

    /** Forgets what has changed, and appends the removed bodies whose ids are still to be released. */
    void clearChanges(IntList removedOut) {
        while (changed.size > 0) {
            int id = changed.pop();
            if (hasFlag(id, REMOVED) && !hasFlag(id, NEW)) {
                removedOut.add(id);
            }
            flags[id] &= (byte) ~(CHANGED | PROXY_CHANGED | NEW | GROUPED);
        }
        vacatedBounds.truncate(0);
    }

    void releaseId(int id) {
        handles.set(id, null);
        cores.set(id, null);
        composites.set(id, null);
        freeIds.add(id);
    }

    private void setFilter(int id, long category, long mask) {
        pairingData[PAIRING_STRIDE * id + CATEGORY] = category;
        pairingData[PAIRING_STRIDE * id + MASK] = mask;
    }

    /** Each of two bodies takes half of the margin. The bounds also go into {@code out}, before rounding to floats. */
    private void storeTightBounds(int id, MutableBounds shapeBounds, MutableBounds out) {
        BodyBounds.setTight(shapeBounds, margin / 2, out);
        PackedBounds.store(out, tightBounds, STRIDE * id);
    }

    /** Grows the bounds into fat bounds, unless the body is static, and inserts them. */
    private void insertProxy(int id, MutableBounds boundsToGrow) {
        if (!hasFlag(id, STATIC)) {
            BodyBounds.addFatMargin(boundsToGrow);
        }
        proxies[id] = treeOf(id).insert(id, category(id), boundsToGrow);
        markChanged(id, CHANGED | PROXY_CHANGED);
    }

    /** Call this before a change. Only the first since the last step counts, since no manifold has seen the others. */
    private void rememberVacatedBounds(int id) {
        if (isSeamless && (flags[id] & (STATIC | SENSOR | CHANGED)) == STATIC) {
            loadTightBounds(id, vacatedBounds.add());
        }
    }

    /** Every pair has a moving body, so this has all of them tested again. */
    private void markMovingBodiesChanged() {
        for (int id = 0; id < handles.size(); id++) {
            if (!hasFlag(id, STATIC | REMOVED)) {
                markChanged(id, CHANGED);
            }
        }
    }

    void markChanged(int id, int newFlags) {
        if (!hasFlag(id, CHANGED)) {
            changed.add(id);
        }
        flags[id] |= (byte) newFlags;
    }

    private int newId() {
        int id = handles.size();
        if (id == MAX_COUNT) {
            throw new IllegalStateException(
                    "the world has " + MAX_COUNT + " bodies, which is the limit: remove some, and step");
        }
        handles.add(null);
        cores.add(null);
        composites.add(null);
        if (id == flags.length) {
            int capacity = ArrayGrowth.beyond(id);
            flags = Arrays.copyOf(flags, capacity);
            tightBounds = Arrays.copyOf(tightBounds, STRIDE * capacity);
            proxies = Arrays.copyOf(proxies, capacity);
            pairingData = Arrays.copyOf(pairingData, PAIRING_STRIDE * capacity);
        }
        return id;
    }
}
