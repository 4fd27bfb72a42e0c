/**
 * Immutable vectors, rotations, poses and bounds.
 *
 * <p>Coordinates are right-handed, angles are in radians, and lengths are in any unit you like. The constructors of
 * vectors and matrices accept any numbers. Poses and bounds reject NaN, infinity and magnitudes above 1e30 with an
 * {@link java.lang.IllegalArgumentException}.
 */
@NullMarked
package io.github.sepaxis.math;

import org.jspecify.annotations.NullMarked;
