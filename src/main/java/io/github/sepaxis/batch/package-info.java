/**
 * Many pairs of boxes in one call, on SIMD lanes and threads: see {@link io.github.sepaxis.batch.BoxBatch}.
 */
@NullMarked
package io.github.sepaxis.batch;

import org.jspecify.annotations.NullMarked;
