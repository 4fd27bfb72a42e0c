/**
 * Immutable vectors, rotations, poses and bounds.
 *
 * <p>Coordinates are right-handed, angles are in radians, and lengths are in any unit you like. Vectors and matrices
 * validate nothing. Poses and bounds refuse NaN, infinity and magnitudes above 1e30 with an {@link
 * java.lang.IllegalArgumentException}.
 */
@NullMarked
package io.github.sepaxis.math;

import org.jspecify.annotations.NullMarked;
