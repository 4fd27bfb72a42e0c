/**
 * Debug drawing of shapes and query results.
 *
 * <p>{@link io.github.sepaxis.draw.Wireframe} passes line segments to an engine's debug renderer, and
 * {@link io.github.sepaxis.draw.SvgScene} writes a picture for documentation or a bug report. Both allocate. The number
 * and order of the segments in a curve or a marker, and the markup of an SVG, may change between versions.
 */
@NullMarked
package io.github.sepaxis.draw;

import org.jspecify.annotations.NullMarked;
