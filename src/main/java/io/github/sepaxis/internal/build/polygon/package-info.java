/**
 * Turns 2D outlines, as editors export them, into clean convex polygons. Points are flat arrays x0, y0, x1, y1 and so
 * on. Not API.
 */
@NullMarked
package io.github.sepaxis.internal.build.polygon;

import org.jspecify.annotations.NullMarked;
