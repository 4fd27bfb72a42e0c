package io.github.sepaxis.internal.cast;

import io.github.sepaxis.internal.geometry.MutableVec3;

/** What {@link ConservativeAdvancement} needs to know of a still shape A and a moving shape B, in 2D or 3D. */
public interface MovingPair {
    /** Returns the gap after this fraction of the motion, negative for an overlap, and writes its unit normal. */
    double gapAt(double fraction, MutableVec3 normal);

    /** Returns how much the whole motion narrows a gap along this normal. */
    double closingSpeed(MutableVec3 normal);

    /** Returns the Manhattan length of the motion. */
    double motionLength();

    /** Returns the size of the larger shape. */
    double size();

    /** Returns the gap or overlap up to which the shapes count as touching. */
    double touchingTolerance();
}
