/** Checking a caller's triangles, and packing their vertices. Not API. */
@NullMarked
package io.github.sepaxis.internal.build.mesh;

import org.jspecify.annotations.NullMarked;
