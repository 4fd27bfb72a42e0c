/**
 * The patch that two faces share, as seen along a contact normal. Not API.
 */
@NullMarked
package io.github.sepaxis.internal.clip;

import org.jspecify.annotations.NullMarked;
