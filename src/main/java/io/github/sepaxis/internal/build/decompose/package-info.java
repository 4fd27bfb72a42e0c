/**
 * Splitting an outline into convex pieces, starting at {@link io.github.sepaxis.internal.build.decompose.Decomposition}. Not
 * API.
 */
@NullMarked
package io.github.sepaxis.internal.build.decompose;

import org.jspecify.annotations.NullMarked;
