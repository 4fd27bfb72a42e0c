/**
 * Queries on any two convex 3D shapes: see {@link io.github.sepaxis.convex.ConvexCollider}.
 */
@NullMarked
package io.github.sepaxis.convex;

import org.jspecify.annotations.NullMarked;
