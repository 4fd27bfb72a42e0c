package io.github.sepaxis.mover;

import org.jspecify.annotations.Nullable;

/** A place at which the character meets a body: the hit of a sweep, or a contact. */
final class Touch {
    /** The cosine above which two unit normals count as the same. It allows for about a twentieth of a degree. */
    static final double SAME_NORMAL = 1 - 4e-7;

    /** A {@code Body} or a {@code Body2D}. */
    @Nullable
    Object body;

    long part;

    /** On the body's surface. */
    final Vector point = new Vector();

    /** The way that the character is pushed, and the normal of the body's flat face there. They differ on an edge. */
    final Vector normal = new Vector(), faceNormal = new Vector();

    /** For a contact, the distance between the two, which is negative if they overlap. For a hit it is 0. */
    double gap;

    /** For a hit, how much of the motion comes before it. */
    double fraction;

    boolean overlaps;

    boolean isOnFace() {
        return normal.dot(faceNormal) >= SAME_NORMAL;
    }

    void copyFrom(Touch source) {
        body = source.body;
        part = source.part;
        point.set(source.point);
        normal.set(source.normal);
        faceNormal.set(source.faceNormal);
        gap = source.gap;
        fraction = source.fraction;
        overlaps = source.overlaps;
    }
}
