/**
 * The bottom layer, which imports nothing else from the library: argument checks, trigonometry, small collections and
 * the parallel loop. Not API.
 */
@NullMarked
package io.github.sepaxis.internal.base;

import org.jspecify.annotations.NullMarked;
