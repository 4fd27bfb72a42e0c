/**
 * The bounding volume hierarchy, shared by 2D (where z is 0) and 3D. Its leaves hold plain numbers, and it knows
 * nothing of bodies or shapes. Not API.
 */
@NullMarked
package io.github.sepaxis.internal.tree;

import org.jspecify.annotations.NullMarked;
