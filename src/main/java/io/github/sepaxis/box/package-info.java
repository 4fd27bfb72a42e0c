/**
 * Box against box. {@link io.github.sepaxis.box.BoxCollider} is the class to call, and the others are its stages.
 *
 * <p>{@link io.github.sepaxis.box.SatBoxBox} finds the axis of least penetration, and the kind of that axis picks the
 * builder that makes the contact. All are stateless and may be called from any number of threads.
 */
@NullMarked
package io.github.sepaxis.box;

import org.jspecify.annotations.NullMarked;
