/**
 * Settles most pairs of boxes from an estimate in floats, many pairs at a time, before they reach the narrow phase. See
 * {@link io.github.sepaxis.internal.prefilter.BoxPrefilter}.
 */
@NullMarked
package io.github.sepaxis.internal.prefilter;

import org.jspecify.annotations.NullMarked;
