/**
 * Pictures of shapes and of what queries find.
 *
 * <p>{@link io.github.sepaxis.draw.Wireframe} hands line segments to an engine's debug renderer, and {@link
 * io.github.sepaxis.draw.SvgScene} writes a picture for a page or a bug report. Both allocate as they go. How many
 * segments make a curve or a marker, their order, and the markup of an SVG may change between versions.
 */
@NullMarked
package io.github.sepaxis.draw;

import org.jspecify.annotations.NullMarked;
