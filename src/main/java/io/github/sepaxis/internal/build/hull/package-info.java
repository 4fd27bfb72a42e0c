/**
 * From point clouds to convex polyhedra. An exact Quickhull gives triangles; faces that only rounding has split are
 * found, rid of surplus points and made planar; and the exact hull of what is left is joined into polygons. So the
 * tolerant steps only choose and move points, and cannot spoil convexity. Not API.
 */
@NullMarked
package io.github.sepaxis.internal.build.hull;

import org.jspecify.annotations.NullMarked;
