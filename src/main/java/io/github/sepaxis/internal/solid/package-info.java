/**
 * The 3D algorithms for any two convex shapes. Each is a polytope plus a radius, so each is written once. Not API.
 */
@NullMarked
package io.github.sepaxis.internal.solid;

import org.jspecify.annotations.NullMarked;
