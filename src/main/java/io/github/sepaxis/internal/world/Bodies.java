package io.github.sepaxis.internal.world;

import static io.github.sepaxis.internal.world.Tree.BOX;

import io.github.sepaxis.internal.base.ArrayGrowth;
import io.github.sepaxis.internal.base.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A world's bodies by number: their bounds, filters and leaves, and which have changed since the last step.
 *
 * <p>The trees are updated at once, so queries change nothing. A moving body's leaf is larger than its bounds, and most
 * moves stay within it. A removed body keeps its number until its last events are out.
 */
public final class Bodies<B> {
    /** The most bodies whose nodes fit in one array. Removed ones count while they keep their numbers. */
    private static final int MAX_COUNT = 100_000_000;

    static final int STATIC = 1, SENSOR = 2, REMOVED = 4;

    /** Since the last step: its pairs need testing; its leaf or filter is new; it is itself new. */
    static final int CHANGED = 8, RELEAFED = 16, NEW = 32;

    /** A leaf's room to spare, as a share of the bounds' girth. More means fewer new leaves but more idle pairs. */
    private static final double LEEWAY = 0.02;

    /** But never more than this share of the extent along an axis, or long thin bodies would all be near each other. */
    private static final double LEEWAY_OF_EXTENT = 0.25;

    /** A new leaf also has room for this many more moves like the last one, up to a third of the girth. */
    private static final double MOVES_AHEAD = 16;

    /** But never for more than this many times the extent along an axis, again for the sake of long thin bodies. */
    private static final double EXTENTS_AHEAD = 4;

    private static final int CATEGORY = 0, MASK = 1, SERIAL = 2, TRAITS = 3;
    final Tree moving = new Tree(), fixed = new Tree();
    final IntList changed = new IntList();

    byte[] flags = new byte[0];
    float[] bounds = new float[0];
    int[] leaves = new int[0];

    /** Side by side, since a new pair reads all three. */
    private long[] traits = new long[0];

    private final List<@Nullable B> handles = new ArrayList<>();
    private final IntList freeNumbers = new IntList();
    private final double margin;
    private long nextSerial;
    private int count;

    public Bodies(double margin) {
        this.margin = margin;
    }

    public int count() {
        return count;
    }

    public B get(int body) {
        return Objects.requireNonNull(handles.get(body));
    }

    /** Returns the bodies that have not been removed, in the order they were added. */
    public List<B> list() {
        return IntStream.range(0, handles.size())
                .filter(body -> (flags[body] & REMOVED) == 0)
                .boxed()
                .sorted(Comparator.comparingLong(this::serial))
                .map(this::get)
                .collect(Collectors.toList());
    }

    /** Bodies that were added earlier have lower serials. */
    public long serial(int body) {
        return traits[TRAITS * body + SERIAL];
    }

    /** Returns the body's number. Like the methods that change a body, it overwrites the bounds. */
    public int add(B handle, boolean isStatic, long category, long mask, Bounds tight) {
        int body = freeNumbers.size > 0 ? freeNumbers.pop() : grow();
        handles.set(body, handle);
        // A number that was freed without a step is still on the list of changes.
        flags[body] = (byte) ((flags[body] & CHANGED) | NEW | (isStatic ? STATIC : 0));
        traits[TRAITS * body + CATEGORY] = category;
        traits[TRAITS * body + MASK] = mask;
        traits[TRAITS * body + SERIAL] = nextSerial++;
        count++;
        tight.pad(margin / 2).store(bounds, BOX * body);
        plant(body, tight);
        return body;
    }

    public void move(int body, Bounds tight) {
        int at = BOX * body;
        double oldX = bounds[at] + bounds[at + 3],
                oldY = bounds[at + 1] + bounds[at + 4],
                oldZ = bounds[at + 2] + bounds[at + 5];
        tight.pad(margin / 2).store(bounds, at);
        mark(body, CHANGED);
        if (!Bounds.contains(treeOf(body).boxes, BOX * leaves[body], bounds, at)) {
            double x = (tight.minX + tight.maxX - oldX) / 2,
                    y = (tight.minY + tight.maxY - oldY) / 2,
                    z = (tight.minZ + tight.maxZ - oldZ) / 2;
            double way = Math.abs(x) + Math.abs(y) + Math.abs(z), room = tight.girth() / 3;
            // A jump farther than that is a teleport, and says nothing about the next move.
            if (way > 0 && way < room && (flags[body] & (STATIC | NEW)) == 0) {
                double moves = Math.min(MOVES_AHEAD, room / way);
                tight.stretch(moves * x, moves * y, moves * z, EXTENTS_AHEAD);
            }
            treeOf(body).remove(leaves[body]);
            plant(body, tight);
        }
    }

    /** For a new shape or filter, after which the old leaf is of no use. */
    public void renew(int body, long category, long mask, Bounds tight) {
        traits[TRAITS * body + CATEGORY] = category;
        traits[TRAITS * body + MASK] = mask;
        tight.pad(margin / 2).store(bounds, BOX * body);
        treeOf(body).remove(leaves[body]);
        plant(body, tight);
    }

    public void setSensor(int body, boolean isSensor) {
        if (isSensor != ((flags[body] & SENSOR) != 0)) {
            flags[body] ^= (byte) SENSOR;
            mark(body, CHANGED);
        }
    }

    public void remove(int body) {
        treeOf(body).remove(leaves[body]);
        count--;
        mark(body, CHANGED | RELEAFED | REMOVED);
        if ((flags[body] & NEW) != 0) {
            release(body);
        }
    }

    public void cast(TreeCast cast) {
        cast.through(fixed);
        cast.through(moving);
    }

    Tree treeOf(int body) {
        return (flags[body] & STATIC) != 0 ? fixed : moving;
    }

    long category(int body) {
        return traits[TRAITS * body + CATEGORY];
    }

    long mask(int body) {
        return traits[TRAITS * body + MASK];
    }

    boolean accept(int a, int b) {
        return (category(a) & mask(b)) != 0 && (category(b) & mask(a)) != 0;
    }

    /** Begins a new round of changes, and adds the bodies that were removed in the last one to a list. */
    void clearChanges(IntList removed) {
        while (changed.size > 0) {
            int body = changed.pop();
            if ((flags[body] & (REMOVED | NEW)) == REMOVED) {
                removed.add(body);
            }
            flags[body] &= (byte) ~(CHANGED | RELEAFED | NEW);
        }
    }

    void release(int body) {
        handles.set(body, null);
        freeNumbers.add(body);
    }

    private void plant(int body, Bounds room) {
        if ((flags[body] & STATIC) == 0) {
            room.loosen(LEEWAY * room.girth(), LEEWAY_OF_EXTENT);
        }
        leaves[body] = treeOf(body).insert(body, category(body), room);
        mark(body, CHANGED | RELEAFED);
    }

    private void mark(int body, int changes) {
        if ((flags[body] & CHANGED) == 0) {
            changed.add(body);
        }
        flags[body] |= (byte) changes;
    }

    private int grow() {
        int body = handles.size();
        if (body == MAX_COUNT) {
            throw new IllegalStateException(
                    "the world has " + MAX_COUNT + " bodies, which is the limit: remove some, and step");
        }
        handles.add(null);
        if (body == flags.length) {
            int capacity = ArrayGrowth.beyond(body);
            flags = Arrays.copyOf(flags, capacity);
            bounds = Arrays.copyOf(bounds, BOX * capacity);
            leaves = Arrays.copyOf(leaves, capacity);
            traits = Arrays.copyOf(traits, TRAITS * capacity);
        }
        return body;
    }
}
