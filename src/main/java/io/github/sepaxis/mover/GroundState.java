package io.github.sepaxis.mover;

/**
 * What is under a character after a move.
 *
 * @since 0.2.0
 */
public enum GroundState {
    /** It stands on something that it can walk on, or is held between slopes that are too steep. */
    GROUND,

    /** It touches a slope that is too steep to stand on, and slides down when it is moved down. */
    STEEP,

    /** Nothing is under it, or it is moving away from the ground, or the mover is top-down. */
    AIR
}
