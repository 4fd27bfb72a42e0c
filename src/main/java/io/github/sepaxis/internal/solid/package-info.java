/**
 * The algorithms on 3D cores: GJK, the separating axis test for polytopes, round pairs, clipping and casts. Not API.
 */
@NullMarked
package io.github.sepaxis.internal.solid;

import org.jspecify.annotations.NullMarked;
