package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;

/** How two shapes A and B lie along the direction in which they overlap least, or are nearest if they are apart. */
public final class Separation {
    /** The unit direction from A to B. */
    public double normalX, normalY, normalZ;

    /** The overlap along the normal, radii included. It is negative for shapes that are apart. */
    public double penetration;

    /** Whether the witness point is known. The separating axis test for polytopes finds none. */
    boolean hasWitness;

    /** The witness point: where A's core is nearest to B's, or deepest in it. It is relative to A's centre. */
    private double witnessX, witnessY, witnessZ;

    /** Whether {@link SatPolytopes} found the normal. It then knows the features that gave it, until it runs again. */
    boolean isFromSat;

    /** Sets the normal and the penetration, and forgets the witness point. */
    public void set(double x, double y, double z, double depth) {
        normalX = x;
        normalY = y;
        normalZ = z;
        penetration = depth;
        hasWitness = false;
        isFromSat = false;
    }

    /** Does the same as {@link #set} for a normal that is given along a frame's axes, times a sign. */
    void setInFrame(double[] frame, double sign, double x, double y, double z, double depth) {
        set(
                sign * Frame.toWorld(frame, 0, x, y, z),
                sign * Frame.toWorld(frame, 1, x, y, z),
                sign * Frame.toWorld(frame, 2, x, y, z),
                depth);
    }

    /** Sets the witness point from its coordinates in A's own frame. */
    void setWitnessInFrame(double[] frameA, double x, double y, double z) {
        setWitness(
                Frame.toWorld(frameA, 0, x, y, z),
                Frame.toWorld(frameA, 1, x, y, z),
                Frame.toWorld(frameA, 2, x, y, z));
    }

    void setWitness(double x, double y, double z) {
        witnessX = x;
        witnessY = y;
        witnessZ = z;
        hasWitness = true;
    }

    /** Returns the world x of the witness point after moving it this far along the normal. */
    public double pointX(Core a, double alongNormal) {
        return a.frame[CENTER] + (witnessX + alongNormal * normalX);
    }

    public double pointY(Core a, double alongNormal) {
        return a.frame[CENTER + 1] + (witnessY + alongNormal * normalY);
    }

    public double pointZ(Core a, double alongNormal) {
        return a.frame[CENTER + 2] + (witnessZ + alongNormal * normalZ);
    }

    /** Returns how far along the normal the middle between the two surfaces lies from the witness point. */
    public double toMidway(Core a) {
        return a.radius - penetration / 2;
    }

    /** Takes the other's witness point, and keeps its own normal and penetration. */
    void copyWitnessFrom(Separation other) {
        setWitness(other.witnessX, other.witnessY, other.witnessZ);
    }
}
