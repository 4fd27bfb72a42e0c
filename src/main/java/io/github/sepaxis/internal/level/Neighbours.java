package io.github.sepaxis.internal.level;

import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.tree.BoundsKind;
import io.github.sepaxis.internal.tree.MutableBounds;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the parts around a point of a level. It remembers one search, and answers from that while it can.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class Neighbours<C> {
    /** Up to this many remembered parts are tried one by one. Beyond that, searching the source again is quicker. */
    private static final int MAX_SCANNED_PARTS = 32;

    private final Pool<Part<C>> remembered, gathered;
    private final MutableBounds rememberedBounds = new MutableBounds(), pointBounds = new MutableBounds();
    private @Nullable PartSource<C> source;
    private boolean remembers;

    Neighbours(PartGeometry<C> geometry) {
        remembered = new Pool<>(() -> new Part<>(geometry.newCore()));
        gathered = new Pool<>(() -> new Part<>(geometry.newCore()));
    }

    void setSource(PartSource<C> newSource) {
        source = newSource;
        remembers = false;
    }

    PartSource<C> source() {
        return Objects.requireNonNull(source);
    }

    /** Returns the parts that some bounds touch, and keeps them for the questions that follow. */
    Pool<Part<C>> remember(MutableBounds bounds, BoundsKind kind) {
        remembered.truncate(0);
        source().gather(rememberedBounds.copyFrom(bounds), kind, remembered);
        remembers = remembered.size() <= MAX_SCANNED_PARTS;
        return remembered;
    }

    /** Does the same for the parts within a distance of a point. */
    Pool<Part<C>> rememberAround(MutableVec3 point, double distance) {
        return remember(around(point, distance), BoundsKind.LOOSE);
    }

    /** Does the same for the parts that can seal a crack beside a part. Beside a sensor, only its own can. */
    Pool<Part<C>> rememberSealing(Part<C> part, MutableVec3 point, double distance) {
        rememberAround(point, distance);
        if (source().isSensor(part)) {
            int kept = 0;
            for (int i = 0; i < remembered.size(); i++) {
                if (remembered.get(i).body == part.body) {
                    remembered.swap(kept++, i);
                }
            }
            remembered.truncate(kept);
            remembers = false;
        }
        return remembered;
    }

    /** Returns the parts within a distance of a point, and maybe more. They are valid until the next call. */
    Pool<Part<C>> partsAround(MutableVec3 point, double distance) {
        MutableBounds wanted = around(point, distance);
        if (remembers && rememberedBounds.contains(wanted)) {
            return remembered;
        }
        gathered.truncate(0);
        source().gather(wanted, BoundsKind.LOOSE, gathered);
        return gathered;
    }

    private MutableBounds around(MutableVec3 point, double distance) {
        return pointBounds.setExpanded(pointBounds.set(point.x, point.y, point.z, point.x, point.y, point.z), distance);
    }
}
