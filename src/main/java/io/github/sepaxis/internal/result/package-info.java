/**
 * What the result buffers hold: their numbers, and the scratch of the queries that fill them. Not API.
 */
@NullMarked
package io.github.sepaxis.internal.result;

import org.jspecify.annotations.NullMarked;
