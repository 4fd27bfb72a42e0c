/**
 * What ray casts and sweeps share between 2D and 3D. Not API.
 *
 * <p>Every cast algorithm, here and in the packages for each dimension, keeps to the same conventions. Shape A stands
 * still, and B moves by the difference of the two motions; a ray is a moving point B. Time is the <em>fraction</em> of
 * that motion, from 0 to 1. A normal points from A to B, and the <em>closing speed</em> along it is the distance by
 * which the whole motion narrows the gap. An algorithm writes to its result only when it has found a hit.
 */
@NullMarked
package io.github.sepaxis.internal.cast;

import org.jspecify.annotations.NullMarked;
