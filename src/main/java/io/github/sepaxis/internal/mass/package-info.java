/** The integrals behind mass properties, in 2D and 3D. Not API. */
@NullMarked
package io.github.sepaxis.internal.mass;

import org.jspecify.annotations.NullMarked;
