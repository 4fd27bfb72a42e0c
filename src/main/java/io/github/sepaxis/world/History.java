package io.github.sepaxis.world;

import io.github.sepaxis.internal.base.PagedObjects;
import io.github.sepaxis.internal.world.BodyStore;
import io.github.sepaxis.internal.world.SavedContacts;
import io.github.sepaxis.internal.world.Stepper;
import java.lang.ref.WeakReference;
import java.util.Objects;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Adds and removes a world's bodies, and takes them back to a {@link WorldSnapshot}.
 *
 * <p>Every snapshot copies the <i>tracked</i> bodies: the moving ones, and the static ones that have been changed while
 * there was a snapshot. The other static bodies are <i>settled</i>, and cost a snapshot nothing. It shares a {@link
 * Version} of them, which notes a body only when that joins or leaves them.
 *
 * <p>A body's {@code historyIndex} is its place among the tracked bodies, or among the differences of the latest
 * version if it has just been added. For a removed body, it is the id that it borrows for its last events.
 *
 * @param <B> the public body class
 */
final class History<B extends AbstractBody<?>> {
    private final BodyStore<B, ?> bodies;
    private final Stepper<B, ?> stepper;
    private final PagedObjects<AbstractBody<?>> tracked = new PagedObjects<>();
    private final ToIntFunction<B> idForEvents = this::idForEvents;
    private int trackedCount;
    private @Nullable WeakReference<Version> latest;
    private BodyState spareState = new BodyState();

    History(BodyStore<B, ?> bodies, Stepper<B, ?> stepper) {
        this.bodies = bodies;
        this.stepper = stepper;
    }

    /** Adds a new body, and returns it. */
    B add(B body) {
        body.enterStore(bodies.add(body, body.isStatic));
        Version version = latestVersion();
        if (!body.isStatic) {
            track(body);
        } else if (version != null) {
            body.historyIndex = version.differences.size();
            version.differences.add(body, false);
        }
        return body;
    }

    void remove(B body) {
        Objects.requireNonNull(body, "body").requireIn(bodies);
        Version version = latestVersion();
        if (body.isTracked) {
            untrack(body);
        } else if (version != null && version.lists(body, body.historyIndex)) {
            forgetAddition(version.differences, body.historyIndex);
        } else if (version != null) {
            version.differences.add(body, true);
        }
        body.leaveStore();
    }

    /** A body that no snapshot has seen yet stays settled, so placing a new wall does not make it cost anything. */
    void beforeChangeOfSettled(AbstractBody<?> body) {
        Version version = latestVersion();
        if (version != null && !version.lists(body, body.historyIndex)) {
            version.differences.add(body, true);
            track(body);
        }
    }

    <T extends @Nullable Object> WorldSnapshot<T> snapshot() {
        return snapshot(new WorldSnapshot<>(this, new SavedContacts<B>(), presentVersion()));
    }

    <T extends @Nullable Object> WorldSnapshot<T> snapshot(WorldSnapshot<T> out) {
        stepper.save(contactsOf("reuse", out));
        out.settled = presentVersion();
        out.isSeamless = bodies.isSeamless();
        out.seamTolerance = bodies.seamTolerance();
        out.tracked.truncate(0);
        for (int i = 0; i < trackedCount; i++) {
            out.tracked.add(tracked.get(i), true);
        }
        return out;
    }

    void restore(WorldSnapshot<?> snapshot) {
        SavedContacts<B> contacts = contactsOf("snapshot", snapshot);
        if (stepper.isStepping()) {
            throw new IllegalStateException("restore was called from a listener: let the running step end first");
        }
        bodies.restoreSeams(snapshot.isSeamless, snapshot.seamTolerance);
        restoreSettled(snapshot.settled);
        restoreTracked(snapshot.tracked);
        stepper.restore(contacts, idForEvents);
    }

    private @Nullable Version latestVersion() {
        return latest == null ? null : latest.get();
    }

    /** Returns a version that has no differences. While the level stays as it is, that is always the same one. */
    private Version presentVersion() {
        Version version = latestVersion();
        if (version != null && version.differences.size() == 0) {
            return version;
        }
        Version present = new Version();
        if (version != null) {
            version.next = present;
        }
        latest = present.weakReference;
        return present;
    }

    private static void forgetAddition(SavedBodies differences, int index) {
        AbstractBody<?> last = differences.get(differences.size() - 1).body();
        differences.removeAt(index);
        if (!last.isTracked) {
            last.historyIndex = index;
        }
    }

    /** Turns the links from a version to the present around, and then follows them back to it. */
    private void restoreSettled(Version target) {
        Version previous = null;
        for (Version version = target; version != null; ) {
            Version next = version.next;
            version.next = previous;
            previous = version;
            version = next;
        }
        Version present = Objects.requireNonNull(previous);
        exchange(present.differences);
        // No snapshot holds what has happened since the latest version, so there is no way back to keep.
        present.differences.truncate(0);
        for (Version next = present.next; next != null; present = next, next = next.next) {
            SavedBodies wayBack = next.differences;
            exchange(wayBack);
            next.differences = present.differences;
            present.differences = wayBack;
        }
        latest = target.weakReference;
    }

    /** Applies some differences to the world, and leaves in their place the ones that would undo that. */
    private void exchange(SavedBodies differences) {
        for (int i = 0; i < differences.size(); i++) {
            SavedBodies.Entry entry = differences.get(i);
            AbstractBody<?> body = entry.body();
            boolean wasSettled = body.id != AbstractBody.REMOVED && !body.isTracked;
            BodyState wanted = entry.state;
            body.save(spareState);
            entry.state = spareState;
            spareState = wanted;
            if (entry.hasState) {
                bringBack(body, wanted);
                untrack(body);
            } else if (wasSettled) {
                // The snapshot's own list says whether it stays.
                track(body);
            }
            entry.hasState = wasSettled;
        }
        spareState.shape = null;
    }

    /** Moves the saved bodies to the front of the tracked ones, and removes those that are left behind them. */
    private void restoreTracked(SavedBodies saved) {
        for (int i = 0; i < saved.size(); i++) {
            AbstractBody<?> body = saved.get(i).body();
            bringBack(body, saved.get(i).state);
            if (!body.isTracked) {
                track(body);
            }
            if (body.historyIndex != i) {
                putAt(body.historyIndex, tracked.get(i));
                putAt(i, body);
            }
            // A snapshot holds no manifolds, so every pair must be tested again.
            bodies.markChanged(body.id);
        }
        while (trackedCount > saved.size()) {
            AbstractBody<?> added = tracked.get(trackedCount - 1);
            untrack(added);
            added.leaveStore();
        }
    }

    @SuppressWarnings("unchecked")
    private void bringBack(AbstractBody<?> body, BodyState state) {
        boolean differs = body.load(state);
        if (body.id == AbstractBody.REMOVED) {
            body.enterStore(bodies.addAgain((B) body, body.isStatic, body.serial));
        } else if (differs) {
            body.enterStore(body.id);
        }
    }

    private int idForEvents(B body) {
        if (body.id != AbstractBody.REMOVED) {
            return body.id;
        }
        if (!bodies.isIdOf(body.historyIndex, body)) {
            body.historyIndex = bodies.addRemoved(body, body.serial);
        }
        return body.historyIndex;
    }

    private void track(AbstractBody<?> body) {
        tracked.reserve(trackedCount + 1);
        body.isTracked = true;
        putAt(trackedCount++, body);
    }

    private void untrack(AbstractBody<?> body) {
        if (body.isTracked) {
            putAt(body.historyIndex, tracked.get(--trackedCount));
            tracked.set(trackedCount, null);
            body.isTracked = false;
        }
    }

    private void putAt(int index, AbstractBody<?> body) {
        tracked.set(index, body);
        body.historyIndex = index;
    }

    @SuppressWarnings("unchecked")
    private SavedContacts<B> contactsOf(String name, WorldSnapshot<?> snapshot) {
        if (Objects.requireNonNull(snapshot, name).history != this) {
            throw new IllegalArgumentException(name + " was taken of another world: use it with that one");
        }
        return (SavedContacts<B>) snapshot.contacts;
    }
}
