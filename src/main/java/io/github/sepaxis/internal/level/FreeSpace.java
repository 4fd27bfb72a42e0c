package io.github.sepaxis.internal.level;

import static java.lang.Math.max;

import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.HitResult;
import io.github.sepaxis.internal.tree.MutableBounds;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds places where a convex body at most touches a level.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class FreeSpace<C> {
    /**
     * The least step along a straight line, as a fraction of the limit. It gets past a part that only just overlaps.
     */
    private static final double MIN_STEP = 1e-3;

    /** The body at the place that was tried last, and the parts that it more than touches there. */
    final C moved;

    final List<Part<C>> overlapped = new ArrayList<>();

    private final PartGeometry<C> geometry;
    private final Sides<C> sides;
    private final Pool<Part<C>> near;
    private final Part<C> bodyPart;
    private final C beyond;
    private final ContactResult contact = new ContactResult();
    private final HitResult hit = new HitResult();
    private final MutableBounds bounds = new MutableBounds();
    private final MutableVec3 shift = new MutableVec3();

    FreeSpace(PartGeometry<C> geometry) {
        this.geometry = geometry;
        sides = new Sides<>(geometry);
        near = new Pool<>(() -> new Part<>(geometry.newCore()));
        moved = geometry.newCore();
        beyond = geometry.newCore();
        bodyPart = new Part<>(moved);
    }

    /** Returns whether the body is free once it has been moved by a translation. */
    boolean isFree(C body, MutableVec3 translation, PartSource<C> level) {
        geometry.copy(body, translation, 0, moved);
        geometry.bounds(moved, bounds);
        overlapped.clear();
        near.truncate(0);
        level.gather(bounds, geometry.boundsKind(moved), near);
        for (int i = 0; i < near.size(); i++) {
            Part<C> part = near.get(i);
            if (!sides.ignores(part, bodyPart)
                    && geometry.separate(part.core, moved, 0, contact)
                    && contact.penetration > geometry.touching(part.core, moved) / 2) {
                overlapped.add(part);
            }
        }
        return overlapped.isEmpty();
    }

    /** Returns whether the body overlapped a height field at the place that was tried last. */
    boolean isInGround() {
        for (int i = 0; i < overlapped.size(); i++) {
            if (overlapped.get(i).isGround) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a direction leads towards the underside of all the ground that the body overlaps. */
    private boolean leadsUnderground(MutableVec3 direction) {
        for (int i = 0; i < overlapped.size(); i++) {
            Part<C> part = overlapped.get(i);
            if (part.isGround) {
                geometry.faceNormal(part.core, 1, shift);
                if (shift.dot(direction) <= Tolerances.PARALLEL_SINE) {
                    return false;
                }
            }
        }
        return isInGround();
    }

    /** Returns how far along a unit direction the first free place is, or infinity if that is beyond the limit. */
    double distanceAlong(C body, MutableVec3 direction, double limit, PartSource<C> level) {
        geometry.copy(body, shift.set(direction).scale(limit), 0, beyond);
        double distance = 0;
        while (distance <= limit) {
            if (isFree(body, shift.set(direction).scale(distance), level)) {
                return distance;
            }
            if (distance == 0 && leadsUnderground(direction)) {
                break;
            }
            // Sweeping back from the limit finds where the body leaves each part that it is in.
            double remaining = limit - distance, step = 0;
            shift.set(direction).scale(-remaining);
            for (int i = 0; i < overlapped.size(); i++) {
                C part = overlapped.get(i).core;
                boolean isHit = geometry.sweep(beyond, shift, part, 0, 1, hit);
                if (isHit && hit.startedInside) {
                    return Double.POSITIVE_INFINITY;
                }
                double exit = isHit ? (1 - hit.fraction) * remaining : 0;
                step = max(step, exit > geometry.touching(part, beyond) ? exit : MIN_STEP * limit);
            }
            if (!(distance + step > distance)) {
                break;
            }
            distance += step;
        }
        return Double.POSITIVE_INFINITY;
    }
}
