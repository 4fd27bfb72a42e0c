package io.github.sepaxis.internal.world;

import java.util.ArrayList;
import java.util.List;

/**
 * What a snapshot keeps of a {@link Stepper}: the pairs that touch, and the events that are still owed. It holds bodies
 * and not their ids, which are reused. It holds no manifolds, since the next step finds the same ones again.
 *
 * @param <B> the public body class
 */
public final class SavedContacts<B> {
    /** A and B of each pair in turn. */
    final List<B> touching = new ArrayList<>();

    final PendingEvents<B> pendingEvents = new PendingEvents<>();
}
