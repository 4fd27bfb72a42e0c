/**
 * Immutable 2D shapes, placed in world space and safe to share between threads.
 *
 * <p>Counter-clockwise means from the x axis towards the y axis. Factories reject NaN, infinity, negative sizes and
 * magnitudes above 1e30 with an {@link java.lang.IllegalArgumentException}. Segments and points are valid.
 */
@NullMarked
package io.github.sepaxis.planar.shape;

import org.jspecify.annotations.NullMarked;
