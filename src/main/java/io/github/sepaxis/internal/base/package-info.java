/**
 * Refusal of bad input where it enters. Not API.
 */
@NullMarked
package io.github.sepaxis.internal.base;

import org.jspecify.annotations.NullMarked;
