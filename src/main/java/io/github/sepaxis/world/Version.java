package io.github.sepaxis.world;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * The settled bodies of a world as they were at some time. It holds only how they differ from those of the {@link
 * #next} version, or from the world's present ones if there is no next.
 *
 * <p>Say that snapshot 1 is taken, a wall is added, and snapshot 2 is taken. Version 1 then links to version 2 and says
 * "no wall". Restoring snapshot 1 removes the wall and turns that link around: version 2 now links to version 1 and
 * says "the wall, in this state".
 *
 * <p>All links lead towards the present. So a version lives only as long as a snapshot that needs it, and the garbage
 * collector drops the history that no snapshot can reach. This is the rerooting of a persistent array.
 */
final class Version {
    /** How the world holds its latest version, so that a world without snapshots keeps no history. */
    final WeakReference<Version> weakReference = new WeakReference<>(this);

    SavedBodies differences = new SavedBodies();

    @Nullable
    Version next;

    /** Returns whether a body is the one that was listed at an index, which may be any number. */
    boolean lists(AbstractBody<?> body, int index) {
        return index >= 0
                && index < differences.size()
                && differences.get(index).body() == body;
    }
}
