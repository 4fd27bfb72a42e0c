/**
 * What the 2D and 3D worlds share: the body store, the broad phase, the touching pairs and the events. A body is an
 * {@code int} id here, and in 2D every z is 0. {@link io.github.sepaxis.internal.world.Stepper} ties them together. Not
 * API.
 */
@NullMarked
package io.github.sepaxis.internal.world;

import org.jspecify.annotations.NullMarked;
