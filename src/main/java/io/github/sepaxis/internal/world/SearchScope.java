package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.level.LevelQueries;
import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.level.PlacedShape;
import org.jspecify.annotations.Nullable;

/**
 * What the searches of one {@link BodySearch} share: the bodies that they may find, and scratch memory. Convex bodies
 * go straight to the narrow phase, so the larger pieces are made only when seams or parts call for them.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class SearchScope<C> {
    final BodyStore<?, C> bodies;
    final PartGeometry<C> geometry;
    final BodySelection selection;

    private final PlacedShape<C> candidate;
    private @Nullable LevelQueries<C> queries;
    private @Nullable BodyParts<C> level;

    SearchScope(BodyStore<?, C> bodies, PartGeometry<C> geometry) {
        this.bodies = bodies;
        this.geometry = geometry;
        selection = new BodySelection(bodies);
        candidate = new PlacedShape<>(geometry, selection);
    }

    boolean isConvex(int id) {
        return !bodies.hasFlag(id, BodyStore.HAS_PARTS);
    }

    /** Returns a convex body's core. It is valid until the next call of this or of {@link #place}. */
    C core(int id) {
        return bodies.core(id, candidate.scratch);
    }

    /** Returns a body as a source of parts. It is valid until the next call of this or of {@link #core}. */
    PlacedShape<C> place(int id) {
        return bodies.place(id, candidate);
    }

    LevelQueries<C> queries() {
        if (queries == null) {
            queries = new LevelQueries<>(geometry);
        }
        return queries;
    }

    /** Returns the selected bodies as one level. */
    BodyParts<C> level() {
        if (level == null) {
            level = new BodyParts<>(bodies, selection, geometry);
        }
        return level;
    }
}
