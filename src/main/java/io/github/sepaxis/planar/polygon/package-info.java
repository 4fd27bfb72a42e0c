/**
 * Collides two convex polygons by the separating axis test. Start at {@link
 * io.github.sepaxis.planar.polygon.PolygonCollider}; the other classes are its two stages. All are stateless and may be
 * called from any number of threads.
 */
@NullMarked
package io.github.sepaxis.planar.polygon;

import org.jspecify.annotations.NullMarked;
