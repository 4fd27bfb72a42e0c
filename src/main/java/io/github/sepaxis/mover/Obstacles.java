package io.github.sepaxis.mover;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What stands in a character's way: the {@link Surroundings}, less the one-way parts that it does not meet from above.
 *
 * <p>A one-way part is judged when the character first meets it. If that is not from above, the part is hidden from all
 * queries until the character is clear of it. So a part that overlaps the character and is not hidden must have moved
 * into it, and is judged by the way that it pushes.
 */
final class Obstacles {
    /** A motion that closes on a surface by less than this fraction of its length runs along it. */
    private static final double GRAZE = 1e-9;

    /** The last sweep's hit. */
    final Touch hit = new Touch();

    final ReusedList<Touch> contacts = new ReusedList<>(Touch::new);

    /** Set whenever a sweep starts inside something. */
    boolean hasSeenOverlap;

    /**
     * Set once a move has taken the character up. A one-sided part may then overlap it, without any sweep having met
     * it.
     */
    boolean hasRisen;

    private final Surroundings surroundings;
    private final MoverSettings settings;
    private final MoverState state;

    /** The parts that the running sweep touches or overlaps, and does not move farther into. */
    private final PartSet leftBehind = new PartSet();

    // Each of these narrows the queries for the length of one method.
    private @Nullable Object hiddenBody;
    private @Nullable PartSet onlyPartIn;
    private int onlyPartIndex;

    Obstacles(Surroundings surroundings, MoverSettings settings, MoverState state) {
        this.surroundings = surroundings;
        this.settings = settings;
        this.state = state;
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
            if (!hideIfPassable(hit)) {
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
                hasHidden |= hideIfPassable(contacts.get(i));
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

    boolean isOneWay(Touch touch) {
        return settings.oneWayMask != 0
                && !settings.isTopDown
                && (surroundings.categoryOf(Objects.requireNonNull(touch.body)) & settings.oneWayMask) != 0;
    }

    /** Hides the one-way parts underfoot, and returns whether there are any. */
    boolean dropThrough(Vector position) {
        findContacts(position);
        for (int i = 0; i < contacts.size(); i++) {
            Touch contact = contacts.get(i);
            if (isOneWay(contact) && contact.gap <= settings.skin) {
                state.droppedParts.add(contact);
                state.dropHeight = contact.point.dot(settings.up);
                // The others at that height follow by the rule of hideIfPassable.
                findContacts(position);
                return true;
            }
        }
        return false;
    }

    /** Shows the hidden one-way parts again that the character is clear of. */
    void forgetClearedParts(Vector position) {
        surroundings.setPosition(position);
        forgetBeyond(0, state.passedParts);
        forgetBeyond(settings.skin, state.droppedParts);
    }

    private void forgetBeyond(double gap, PartSet parts) {
        onlyPartIn = parts;
        for (onlyPartIndex = parts.size() - 1; onlyPartIndex >= 0; onlyPartIndex--) {
            surroundings.findContacts(gap, contacts);
            Touch deepest = deepestContact();
            if (deepest == null || deepest.gap >= gap - GRAZE * settings.width) {
                parts.removeAt(onlyPartIndex);
            }
        }
        onlyPartIn = null;
    }

    private boolean hideIfPassable(Touch touch) {
        if (!isOneWay(touch)) {
            return false;
        }
        if (!state.droppedParts.isEmpty() && touch.point.dot(settings.up) >= state.dropHeight - settings.skin) {
            state.droppedParts.add(touch);
            return true;
        }
        if (isMetFromAbove(touch)) {
            return false;
        }
        state.passedParts.add(touch);
        return true;
    }

    /**
     * A character that is passing through one tile of a platform meets the corner of the next, which must not lift it.
     */
    private boolean isMetFromAbove(Touch touch) {
        if (!settings.isWalkable(touch.normal) || (touch.overlaps && !mayHaveRisenIntoFeet(touch))) {
            return false;
        }
        return state.passedParts.isEmpty()
                || state.isGrounded()
                || touch.isOnFace()
                || touch.normal.dot(settings.up) >= Touch.SAME_NORMAL;
    }

    private boolean mayHaveRisenIntoFeet(Touch touch) {
        boolean isPassingItsBody = state.passedParts.hasPartOf(touch.body) && touch.body != state.ground.body;
        return !hasRisen && !isPassingItsBody && -touch.gap <= settings.height / 4;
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
