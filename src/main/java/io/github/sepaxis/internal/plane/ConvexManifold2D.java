package io.github.sepaxis.internal.plane;

import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ManifoldResult;

/**
 * Builds the manifold of any two convex 2D shapes: the two ends of the stretch that their facing edges share, as seen
 * along the normal. Neither edge is a reference, so nothing changes when the other one gives the normal.
 */
public final class ConvexManifold2D {
    public final ManifoldResult points = new ManifoldResult();

    private final Separation2D separation = new Separation2D();

    public boolean fill(Core2D a, Core2D b, double margin) {
        int swap = Core2D.swapBit(a, b);
        Core2D first = Core2D.first(a, b, swap), second = Core2D.first(b, a, swap);
        long feature = MinkowskiWalk.findFeatures(first, second, margin);
        if (feature == FeaturePair.SEPARATED) {
            points.clear();
            return false;
        }
        fill(first, second, feature, swap, margin);
        return true;
    }

    /** Builds on a feature that is already known. The first shape is the caller's B if {@code swapBit} is 1. */
    public void fill(Core2D first, Core2D second, long feature, int swapBit, double margin) {
        separation.set(first, second, feature);
        points.start(separation.normalX, separation.normalY, 0);
        addPoints(first, second, margin);
        points.makeIdsDistinct();
        points.mirrorIf(swapBit != 0);
    }

    private void addPoints(Core2D a, Core2D b, double margin) {
        SupportFeature2D sideA = separation.sideA, sideB = separation.sideB;
        sideA.widen(a);
        sideB.widen(b);
        double size = Math.max(a.size, b.size);
        double penetration = Math.max(-margin, separation.penetration);
        double low = Math.max(sideA.low, sideB.low), high = Math.min(sideA.high, sideB.high);
        if (high - low <= Tolerances.SAME_CORNER * size) {
            add(a, b, separation.middleU, separation.heightOfA, penetration);
            return;
        }
        double depthAtLow = sideA.heightAt(a.polygon, low) - sideB.heightAt(b.polygon, low);
        double depthAtHigh = sideA.heightAt(a.polygon, high) - sideB.heightAt(b.polygon, high);
        double deep = depthAtLow >= depthAtHigh ? low : high;
        double shallow = depthAtLow >= depthAtHigh ? high : low;
        double deeper = Math.max(depthAtLow, depthAtHigh);
        if (deeper >= penetration - 2 * Tolerances.PARALLEL_SINE * size) {
            add(a, b, deep, sideA.heightAt(a.polygon, deep), penetration);
        } else if (deeper >= penetration - sideA.bulge - sideB.bulge && Math.min(depthAtLow, depthAtHigh) >= -margin) {
            add(a, b, deep, sideA.heightAt(a.polygon, deep), deeper);
        } else {
            // The deepest point is on a rounded end, just past the straight stretch.
            add(a, b, separation.middleU, separation.heightOfA, penetration);
            shallow = separation.middleU - low < high - separation.middleU ? high : low;
        }
        double depth = shallow == low ? depthAtLow : depthAtHigh;
        if (depth >= -margin - Tolerances.DEPTH_SLACK * size) {
            add(a, b, shallow, sideA.heightAt(a.polygon, shallow), Math.max(-margin, Math.min(penetration, depth)));
        }
    }

    private void add(Core2D a, Core2D b, double u, double heightOfA, double depth) {
        SupportFeature2D sideA = separation.sideA, sideB = separation.sideB;
        double shorter = Math.min(sideA.high - sideA.low, sideB.high - sideB.low);
        double snap = Tolerances.VERTEX_SNAP * shorter / 2 + Tolerances.POINT_SLACK * Math.max(a.size, b.size);
        double height = heightOfA - depth / 2;
        points.add(
                separation.worldX(u, height),
                separation.worldY(u, height),
                0,
                depth,
                sideA.feature(a.polygon, u, snap),
                sideB.feature(b.polygon, u, snap));
    }
}
