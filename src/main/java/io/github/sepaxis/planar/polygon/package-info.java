/**
 * Polygon against polygon: {@link io.github.sepaxis.planar.polygon.PolygonCollider} is the front door, and the other
 * classes are its stages. All are stateless and may be called from any number of threads.
 */
@NullMarked
package io.github.sepaxis.planar.polygon;

import org.jspecify.annotations.NullMarked;
