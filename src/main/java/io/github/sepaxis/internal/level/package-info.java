/**
 * Queries on shapes of many parts, in 2D and 3D alike. Not API.
 *
 * <p>Each query asks the narrow phase about pairs of parts, and then corrects what the seams between the parts have got
 * wrong. Of its two shapes, the <em>level</em> is the one with many parts, or the larger if both have many. The other
 * is the <em>body</em>. Normals point from the level to the body, and the <em>height</em> of a point along a normal is
 * their dot product. {@code LevelQueries} is the way in.
 */
@NullMarked
package io.github.sepaxis.internal.level;

import org.jspecify.annotations.NullMarked;
