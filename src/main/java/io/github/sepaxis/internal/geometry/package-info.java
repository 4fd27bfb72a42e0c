/**
 * Shapes as the plain numbers and arrays that the algorithms work on, and the tolerances that those algorithms share.
 * Not API.
 */
@NullMarked
package io.github.sepaxis.internal.geometry;

import org.jspecify.annotations.NullMarked;
