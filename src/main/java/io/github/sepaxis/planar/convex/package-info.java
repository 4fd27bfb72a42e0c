/**
 * Queries on any two convex 2D shapes: see {@link io.github.sepaxis.planar.convex.ConvexCollider2D}.
 */
@NullMarked
package io.github.sepaxis.planar.convex;

import org.jspecify.annotations.NullMarked;
