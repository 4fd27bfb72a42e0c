package io.github.sepaxis.world;

import io.github.sepaxis.internal.world.SavedContacts;
import org.jspecify.annotations.Nullable;

/**
 * A {@link CollisionWorld} or a {@link CollisionWorld2D} as it was at one moment, for rollback. It holds which bodies
 * there were and in what order, their shapes, poses, filters and sensor flags, the seam settings, the pairs that
 * touched, and the events that were still owed. It does not copy the bodies' owners.
 *
 * <p>It lives in memory only, and belongs to the world that it was taken of. It can be restored any number of times,
 * before or after any other snapshot of that world.
 *
 * @param <T> the type of the bodies' owners
 * @since 0.2.0
 */
@SuppressWarnings({"exports", "UnusedTypeParameter"})
public final class WorldSnapshot<T extends @Nullable Object> {
    final History<?> history;
    final SavedContacts<?> contacts;
    final SavedBodies tracked = new SavedBodies();
    Version settled;
    boolean isSeamless;
    double seamTolerance;

    WorldSnapshot(History<?> history, SavedContacts<?> contacts, Version settled) {
        this.history = history;
        this.contacts = contacts;
        this.settled = settled;
    }
}
