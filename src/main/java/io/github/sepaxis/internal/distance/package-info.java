/**
 * The distance and the closest points between two convex cores. Not API.
 */
@NullMarked
package io.github.sepaxis.internal.distance;

import org.jspecify.annotations.NullMarked;
