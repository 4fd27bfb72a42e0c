/**
 * What the 2D and 3D worlds share: the tree, the pairs and the events. Bodies are numbers here, and 2D has z = 0.
 * Not API.
 */
@NullMarked
package io.github.sepaxis.internal.world;

import org.jspecify.annotations.NullMarked;
