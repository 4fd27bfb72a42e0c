package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.base.ArrayGrowth;
import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.composite.Composite;
import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.level.PlacedShape;
import io.github.sepaxis.internal.tree.MutableBounds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A world's bodies by id: their cores and filters, and which of them have changed since the last step. It passes each
 * change on to the {@link BodyTrees}.
 *
 * <p>Ids are reused, but a removed body keeps its id until its last events have been delivered.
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

    final BodyTrees trees;

    /** The bodies that have the {@link #CHANGED} flag. */
    final IntList changed = new IntList();

    /** The last step's bounds of the solid static bodies that have changed since. Only a seamless world keeps them. */
    final Pool<MutableBounds> vacatedBounds = new Pool<>(MutableBounds::new);

    byte[] flags = new byte[0];

    /** Each body's category, mask and serial number. They are side by side because making a pair reads all three. */
    private long[] pairingData = new long[0];

    /** Which bodies were wholly buried in the last step. Threads set these, so they cannot be bits of the flags. */
    private boolean[] isBuried = new boolean[0];

    private boolean isAnyBuried;

    private final List<@Nullable B> handles = new ArrayList<>();
    private final List<@Nullable C> cores = new ArrayList<>();
    private final List<@Nullable Composite<C>> composites = new ArrayList<>();
    private final IntList freeIds = new IntList();
    private final double margin;
    private boolean isSeamless;
    private double seamTolerance;
    private long nextSerial;
    private int count;

    public BodyStore(double margin) {
        this.margin = margin;
        trees = new BodyTrees(margin);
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
        insertProxy(id, shapeBounds);
        return id;
    }

    /** Sets the parts whose pose is the body's core. Null means that the core is convex, as it is at first. */
    public void setComposite(int id, @Nullable Composite<C> composite) {
        composites.set(id, composite);
        flags[id] = (byte) ((flags[id] & ~HAS_PARTS) | (composite == null ? 0 : HAS_PARTS));
    }

    /**
     * Gives a body other parts at the same pose. If it is static, and they differ from its old ones only here and
     * there, as an edited grid does, just the bodies at those places are tested again.
     */
    public void replaceParts(int id, Composite<C> composite, MutableBounds shapeBounds, PartGeometry<C> geometry) {
        Composite<C> earlier = composites.get(id);
        setComposite(id, composite);
        if (earlier == null
                || !hasFlag(id, STATIC)
                || earlier.seamTolerance() != composite.seamTolerance()
                || !composite.parts().visitChangesSince(earlier.parts(), new LocalChange<>(this, id, geometry))) {
            replaceProxy(id, category(id), mask(id), shapeBounds);
        } else if (trees.move(id, true, category(id), true, shapeBounds)) {
            markChanged(id, CHANGED | PROXY_CHANGED);
        }
    }

    /** Takes a body's bounds after a move, and reinserts its proxy if they have left it. */
    public void move(int id, MutableBounds shapeBounds) {
        rememberVacatedBounds(id);
        boolean mayRepeat = !hasFlag(id, STATIC | NEW);
        boolean isReinserted = trees.move(id, hasFlag(id, STATIC), category(id), mayRepeat, shapeBounds);
        markChanged(id, isReinserted ? CHANGED | PROXY_CHANGED : CHANGED);
    }

    /** Gives a body a new proxy, as a new shape or a new filter requires. */
    public void replaceProxy(int id, long category, long mask, MutableBounds shapeBounds) {
        rememberVacatedBounds(id);
        setFilter(id, category, mask);
        trees.remove(id, hasFlag(id, STATIC));
        insertProxy(id, shapeBounds);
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
        trees.remove(id, hasFlag(id, STATIC));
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

    boolean filtersAccept(int idA, int idB) {
        return (category(idA) & mask(idB)) != 0 && (category(idB) & mask(idA)) != 0;
    }

    void noteBuried(int id) {
        isBuried[id] = true;
        isAnyBuried = true;
    }

    /** A buried body's way out may cross any change, however far away, so each step finds it afresh. */
    void markBuriedBodiesChanged() {
        for (int id = 0; isAnyBuried && id < handles.size(); id++) {
            if (isBuried[id] && !hasFlag(id, REMOVED)) {
                markChanged(id, CHANGED);
            }
            isBuried[id] = false;
        }
        isAnyBuried = false;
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

    private void insertProxy(int id, MutableBounds shapeBounds) {
        trees.insert(id, hasFlag(id, STATIC), category(id), shapeBounds);
        markChanged(id, CHANGED | PROXY_CHANGED);
    }

    /** Call this before a change. Only the first since the last step counts, since no manifold has seen the others. */
    private void rememberVacatedBounds(int id) {
        if (isSeamless && (flags[id] & (STATIC | SENSOR | CHANGED)) == STATIC) {
            trees.loadTightBounds(id, vacatedBounds.add());
        }
    }

    /** Every pair has a moving body, so the next step tests all pairs again. */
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
            isBuried = Arrays.copyOf(isBuried, capacity);
            trees.growTo(capacity);
            pairingData = Arrays.copyOf(pairingData, PAIRING_STRIDE * capacity);
        }
        return id;
    }
}
