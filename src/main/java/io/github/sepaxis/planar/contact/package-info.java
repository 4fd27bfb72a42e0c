/**
 * Results of 2D queries. They are the twins of those in {@link io.github.sepaxis.contact}, and share their conventions.
 */
@NullMarked
package io.github.sepaxis.planar.contact;

import org.jspecify.annotations.NullMarked;
