/** The cells of voxel grids and tile grids, in a sparse octree that edits share. Not API. */
@NullMarked
package io.github.sepaxis.internal.grid;

import org.jspecify.annotations.NullMarked;
