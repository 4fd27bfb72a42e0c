/**
 * Ray casts and sweeps. A ray is a moving point, and B moves relative to A. Not API.
 */
@NullMarked
package io.github.sepaxis.internal.cast;

import org.jspecify.annotations.NullMarked;
