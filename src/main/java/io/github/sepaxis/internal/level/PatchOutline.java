package io.github.sepaxis.internal.level;

import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.geometry.PatchPoints;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The convex outline of contact points that lie on one plane. Taking it removes the points at which the body's feature
 * was only cut by a seam, since those lie on its sides or inside it.
 */
final class PatchOutline {
    /** A contact point, with its coordinates in the plane. */
    static final class Corner {
        double u, v;

        /** Its index in the {@link PatchPoints}, and the contact that it came from. */
        int point;

        @Nullable
        PartContact contact;

        void set(double u, double v, int point, PartContact contact) {
            this.u = u;
            this.v = v;
            this.point = point;
            this.contact = contact;
        }

        void set(Corner other) {
            set(other.u, other.v, other.point, other.contact());
        }

        PartContact contact() {
            return Objects.requireNonNull(contact);
        }

        double squaredDistanceTo(Corner other) {
            return (u - other.u) * (u - other.u) + (v - other.v) * (v - other.v);
        }
    }

    private static final Comparator<Corner> LEFT_TO_RIGHT =
            (a, b) -> a.u != b.u ? Double.compare(a.u, b.u) : a.v != b.v ? Double.compare(a.v, b.v) : a.point - b.point;

    private final Pool<Corner> hull = new Pool<>(Corner::new);

    /** Returns the outline, counter-clockwise, without corners that stand out less than the resolution. */
    Pool<Corner> of(Pool<Corner> points, double resolution) {
        points.sort(LEFT_TO_RIGHT);
        // Andrew's monotone chain: the lower half from left to right, and then the upper half back.
        hull.truncate(0);
        for (int i = 0; i < points.size(); i++) {
            extend(0, points.get(i));
        }
        int lowerEnd = hull.size() - 1;
        for (int i = points.size() - 2; i >= 0; i--) {
            extend(lowerEnd, points.get(i));
        }
        hull.truncate(hull.size() > 1 ? hull.size() - 1 : hull.size());
        return withoutFlatCorners(resolution);
    }

    /** Does the same for points that are already in order around a convex outline. */
    Pool<Corner> ofOutline(Pool<Corner> points, double resolution) {
        hull.truncate(0);
        for (int i = 0; i < points.size(); i++) {
            hull.add().set(points.get(i));
        }
        return withoutFlatCorners(resolution);
    }

    private Pool<Corner> withoutFlatCorners(double resolution) {
        int before;
        do {
            before = hull.size();
            dropFlatCorners(resolution * resolution);
        } while (hull.size() < before);
        return hull;
    }

    private void extend(int fixed, Corner next) {
        int size = hull.size();
        while (size > fixed + 1 && !turnsLeft(hull.get(size - 2), hull.get(size - 1), next)) {
            size--;
        }
        hull.truncate(size);
        hull.add().set(next);
    }

    private static boolean turnsLeft(Corner a, Corner b, Corner c) {
        return (b.u - a.u) * (c.v - a.v) > (b.v - a.v) * (c.u - a.u);
    }

    private void dropFlatCorners(double squaredResolution) {
        int size = hull.size(), kept = 0;
        for (int i = 0; i < size; i++) {
            boolean isLastLeft = kept == 0 && i == size - 1;
            Corner before = hull.get(kept > 0 ? kept - 1 : size - 1), after = hull.get(i + 1 < size ? i + 1 : 0);
            if (isLastLeft || squaredDistanceToSide(hull.get(i), before, after) > squaredResolution) {
                hull.swap(kept++, i);
            }
        }
        hull.truncate(kept);
    }

    private static double squaredDistanceToSide(Corner point, Corner from, Corner to) {
        double sideU = to.u - from.u, sideV = to.v - from.v, u = point.u - from.u, v = point.v - from.v;
        double along = u * sideU + v * sideV, squaredLength = sideU * sideU + sideV * sideV;
        double fraction = along <= 0 ? 0 : along >= squaredLength ? 1 : along / squaredLength;
        return (u - fraction * sideU) * (u - fraction * sideU) + (v - fraction * sideV) * (v - fraction * sideV);
    }
}
