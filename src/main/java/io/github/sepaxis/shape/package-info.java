/**
 * Immutable 3D shapes. Each has its position and rotation in world space, and is safe to share between threads.
 *
 * <p>Factory methods reject NaN, infinity, negative sizes and magnitudes above 1e30 with an
 * {@link java.lang.IllegalArgumentException}. Flat shapes, such as a box with a half size of zero, are valid.
 */
@NullMarked
package io.github.sepaxis.shape;

import org.jspecify.annotations.NullMarked;
