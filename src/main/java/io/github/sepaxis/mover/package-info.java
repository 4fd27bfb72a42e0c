/**
 * Walks characters through a world: see {@link io.github.sepaxis.mover.CharacterMover} and {@link
 * io.github.sepaxis.mover.CharacterMover2D}. Both are written on the library's public API alone.
 */
@NullMarked
package io.github.sepaxis.mover;

import org.jspecify.annotations.NullMarked;
