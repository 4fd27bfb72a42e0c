/**
 * Shapes as primitives, which is what the algorithms work on, and the tolerances they share. Not API.
 */
@NullMarked
package io.github.sepaxis.internal.flat;

import org.jspecify.annotations.NullMarked;
