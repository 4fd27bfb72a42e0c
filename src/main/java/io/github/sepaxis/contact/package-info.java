/**
 * Results of 3D queries on a pair of shapes A and B, in world space.
 *
 * <ul>
 *   <li>The <b>normal</b> has unit length and points from A to B.
 *   <li>The <b>penetration</b> is the length of the shortest translation that separates the shapes: moving B by {@code
 *       normal * penetration} leaves them just touching. Touching is a hit, with penetration 0.
 *   <li>The <b>point</b> lies on the segment from a point of A's surface to the point of B's that it would touch once
 *       separated.
 *   <li>Swapping two different shapes negates the normal and changes no other bit.
 * </ul>
 *
 * <p>A mesh or a compound has no single penetration. It gives a {@link io.github.sepaxis.contact.ManifoldList}, in
 * which each manifold has a normal and a depth of its own.
 *
 * <p>Each immutable result has a mutable buffer that a query fills without allocating. A buffer also holds the query's
 * scratch memory, so it serves one thread at a time.
 */
@NullMarked
package io.github.sepaxis.contact;

import org.jspecify.annotations.NullMarked;
