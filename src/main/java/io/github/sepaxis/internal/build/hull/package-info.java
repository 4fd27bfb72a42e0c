/**
 * Builds the convex hull of 3D points. Start reading at {@link io.github.sepaxis.internal.build.hull.HullBuilder}. Not
 * API.
 */
@NullMarked
package io.github.sepaxis.internal.build.hull;

import org.jspecify.annotations.NullMarked;
