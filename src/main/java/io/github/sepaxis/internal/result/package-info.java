/** The plain numbers behind the public result buffers, shared by 2D and 3D. Not API. */
@NullMarked
package io.github.sepaxis.internal.result;

import org.jspecify.annotations.NullMarked;
