/**
 * Many bodies, with events and queries: see {@link io.github.sepaxis.world.CollisionWorld} and {@link
 * io.github.sepaxis.world.CollisionWorld2D}. A world detects collisions, and has no dynamics.
 */
@NullMarked
package io.github.sepaxis.world;

import org.jspecify.annotations.NullMarked;
