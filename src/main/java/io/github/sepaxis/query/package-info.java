/**
 * Queries on any two 3D shapes, meshes and compounds included. Start with {@link
 * io.github.sepaxis.query.ShapeCollider}.
 */
@NullMarked
package io.github.sepaxis.query;

import org.jspecify.annotations.NullMarked;
