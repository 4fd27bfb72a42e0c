/**
 * Shapes as primitives, which is what the algorithms work on, and the tolerances they share. Not API.
 */
@NullMarked
package io.github.sepaxis.internal.geometry;

import org.jspecify.annotations.NullMarked;
