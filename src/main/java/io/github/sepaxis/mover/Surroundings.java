package io.github.sepaxis.mover;

/**
 * A character's body in its world. All that differs between 2D and 3D is behind this interface. Its queries find only
 * the solid bodies that the character's filter lets it collide with.
 */
interface Surroundings {
    /** Says which parts are there for the queries. */
    interface Visibility {
        boolean isVisible(Object body, long part);
    }

    /** Rejects a body that is removed or not convex, and reads its filter. */
    void prepare();

    void setVisibility(Visibility visibility);

    void readPosition(Vector out);

    /** Moves the body. The queries start from there. */
    void setPosition(Vector position);

    /** Returns whether the moving body hits something, and if so fills {@code out}. */
    boolean sweep(Vector motion, Touch out);

    /** Does the same for a ray. */
    boolean raycast(Vector from, Vector to, Touch out);

    /** Replaces a list with the body's contacts within a distance, one for each plane of each other body. */
    void findContacts(double distance, ReusedList<Touch> out);

    /** Returns false if the body is wedged, and otherwise writes a translation that frees it. */
    boolean pushOut(Vector out);

    long categoryOf(Object other);

    /** Returns false if the other body has been removed, and otherwise writes its pose. */
    boolean readPose(Object other, PlatformPose out);

    /** Returns the axis about which a character that stands on a turning platform should turn with it. */
    Vector turnAxis(Vector up);
}
