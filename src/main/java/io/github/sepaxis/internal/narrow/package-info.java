/**
 * The narrow phase: it orders a pair of cores, picks the algorithm for their kinds, and writes the result. Not API.
 */
@NullMarked
package io.github.sepaxis.internal.narrow;

import org.jspecify.annotations.NullMarked;
