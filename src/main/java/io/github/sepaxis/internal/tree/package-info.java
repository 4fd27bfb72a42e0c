/**
 * The bounding volume hierarchies, shared by 2D (where z is 0) and 3D. Their leaves hold plain numbers, and they know
 * nothing of bodies or shapes. Not API.
 */
@NullMarked
package io.github.sepaxis.internal.tree;

import org.jspecify.annotations.NullMarked;
