/**
 * The algorithms for any two convex 2D shapes. Each shape is a polygon, a segment or a point with a radius around it,
 * so each algorithm is written once. Not API.
 */
@NullMarked
package io.github.sepaxis.internal.plane;

import org.jspecify.annotations.NullMarked;
