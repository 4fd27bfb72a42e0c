/**
 * The 2D algorithms. Every convex shape is a ring of vertices plus a radius, so each is written once. Not API.
 */
@NullMarked
package io.github.sepaxis.internal.plane;

import org.jspecify.annotations.NullMarked;
