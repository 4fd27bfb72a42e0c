/**
 * Splits a 2D outline into convex pieces. Start reading at
 * {@link io.github.sepaxis.internal.build.decompose.Decomposition}. Not API.
 */
@NullMarked
package io.github.sepaxis.internal.build.decompose;

import org.jspecify.annotations.NullMarked;
