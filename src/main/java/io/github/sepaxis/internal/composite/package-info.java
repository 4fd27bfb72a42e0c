/** The data of shapes that have many parts: finding parts by their bounds, and loading one as a core. Not API. */
@NullMarked
package io.github.sepaxis.internal.composite;

import org.jspecify.annotations.NullMarked;
