/**
 * Sharing one call's work with the threads of a caller's executor. Not API.
 */
@NullMarked
package io.github.sepaxis.internal.parallel;

import org.jspecify.annotations.NullMarked;
