/**
 * Queries on any two 2D shapes, chains and compounds included. Start with {@link
 * io.github.sepaxis.planar.query.ShapeCollider2D}.
 */
@NullMarked
package io.github.sepaxis.planar.query;

import org.jspecify.annotations.NullMarked;
