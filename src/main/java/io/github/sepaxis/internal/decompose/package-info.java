/**
 * Splitting an outline into convex pieces, starting at {@link io.github.sepaxis.internal.decompose.Decomposition}. Not
 * API.
 */
@NullMarked
package io.github.sepaxis.internal.decompose;

import org.jspecify.annotations.NullMarked;
