package io.github.sepaxis.mover;

import org.jspecify.annotations.Nullable;

/** What stands in a character's way: the {@link Surroundings}, less the parts that the {@link OneWayRules} hide. */
final class Obstacles {
    /** A motion that closes on a surface by less than this fraction of its length runs along it. */
    private static final double GRAZE = 1e-9;

    /** The last sweep's hit. */
    final Touch hit = new Touch();

    final ReusedList<Touch> contacts = new ReusedList<>(Touch::new);

    /** Set whenever a sweep starts inside something. */
    boolean hasSeenOverlap;

    final OneWayRules oneWay;

    private final Surroundings surroundings;
    private final MoverSettings settings;
    private final MoverState state;

    /** The parts that the running sweep touches or overlaps, and does not move farther into. */
    private final PartSet leftBehind = new PartSet();

    private final Vector down = new Vector();

    // Each of these narrows the queries for the length of one method.
    private @Nullable Object hiddenBody;
    private @Nullable PartSet onlyPartIn;
    private int onlyPartIndex;

    Obstacles(Surroundings surroundings, MoverSettings settings, MoverState state) {
        this.surroundings = surroundings;
        this.settings = settings;
        this.state = state;
        oneWay = new OneWayRules(surroundings, settings, state);
        surroundings.setVisibility(this::isVisible);
    }

    /** Hides one body from the queries, or none. */
    void hide(@Nullable Object body) {
        hiddenBody = body;
    }

    /** Returns whether something stops a motion, and if so sets {@link #hit}. */
    boolean sweep(Vector from, Vector motion, boolean ignoresOverlaps) {
        surroundings.setPosition(from);
        boolean isStopped = false;
        while (!isStopped && surroundings.sweep(motion, hit)) {
            if (!oneWay.hideIfPassable(hit)) {
                hasSeenOverlap |= hit.overlaps;
                isStopped = !(hit.overlaps && ignoresOverlaps) && -motion.dot(hit.normal) > GRAZE * motion.length();
                // A part is convex, so a motion that does not cross its plane goes no deeper into it.
                leftBehind.add(hit);
            }
        }
        leftBehind.clear();
        return isStopped;
    }

    /** Replaces the {@link #contacts} with those at a position. */
    void findContacts(Vector position) {
        surroundings.setPosition(position);
        // A part that is hidden no longer buries its neighbours' faces, so the others must be found again.
        for (boolean hasHidden = true; hasHidden; ) {
            surroundings.findContacts(settings.reach(), contacts);
            hasHidden = false;
            for (int i = 0; i < contacts.size(); i++) {
                hasHidden |= oneWay.hideIfPassable(contacts.get(i));
            }
        }
    }

    /** Returns the contact that is nearest or overlaps most, or null if there is none. */
    @Nullable
    Touch deepestContact() {
        Touch deepest = null;
        for (int i = 0; i < contacts.size(); i++) {
            deepest = deepest == null || contacts.get(i).gap < deepest.gap ? contacts.get(i) : deepest;
        }
        return deepest;
    }

    /** Shows the hidden one-way parts again that the character is clear of. */
    void forgetClearedParts(Vector position) {
        surroundings.setPosition(position);
        down.set(settings.up).scale(-settings.height);
        if (!state.droppedParts.isEmpty()) {
            // This meets, and so hides, the rest of that surface under the character, before any of it is forgotten.
            sweep(position, down, true);
        }
        forgetCleared(state.passedParts);
        forgetCleared(state.droppedParts);
    }

    /** A part that it was told to drop through stays hidden while it is still below, even if it sinks away. */
    private void forgetCleared(PartSet parts) {
        onlyPartIn = parts;
        for (onlyPartIndex = parts.size() - 1; onlyPartIndex >= 0; onlyPartIndex--) {
            surroundings.findContacts(0, contacts);
            Touch deepest = deepestContact();
            boolean isInside = deepest != null && deepest.gap < -GRAZE * settings.width;
            if (!isInside && !(parts == state.droppedParts && surroundings.sweep(down, hit))) {
                parts.removeAt(onlyPartIndex);
            }
        }
        onlyPartIn = null;
    }

    private boolean isVisible(Object body, long part) {
        if (onlyPartIn != null) {
            return onlyPartIn.isAt(onlyPartIndex, body, part);
        }
        return body != hiddenBody
                && !leftBehind.contains(body, part)
                && !state.passedParts.contains(body, part)
                && !state.droppedParts.contains(body, part);
    }
}
