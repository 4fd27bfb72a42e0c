package io.github.sepaxis.internal.plane;

import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.PackedPolygon;

/**
 * The straight side that a shape turns towards the other, in the contact frame of a {@link Separation2D}. A manifold
 * takes its points from two of these.
 *
 * <p>It is the {@link SupportFeature2D}, extended so that a tilted crate still offers its whole base, and moved out by
 * the radius. A circle has no straight side, and a sharp spike none that faces the other shape: they offer one point.
 */
final class FacingSide {
    /**
     * The cosine of the steepest tilt at which an edge still faces the other shape. It is just below that of 45
     * degrees, so a rectangle offers a side however it is turned. If larger, a box that topples within the margin gets
     * its second point late. If smaller, points go on edges so steep that their depth jumps with the slightest slide.
     */
    private static final double MIN_TILT_COSINE = 0.7;

    /**
     * How many nearly straight vertices one side may take in. If larger, a finely divided curve, on which every vertex
     * is nearly straight, costs more time. If smaller, a crate with many points on its base rests on only a part.
     */
    private static final int MAX_ABSORBED_VERTICES = 64;

    /** The range of u that the side covers. */
    double minU, maxU;

    /** How far the vertices within the side may stand out from the line between its ends. */
    double bulge;

    /** The side runs counter-clockwise from the first vertex to the last. They may be the same. */
    private int first, last;

    private int vertexAtMinU, vertexAtMaxU;
    private double heightAtMinU, heightAtMaxU;

    /** The height that the radius adds to the side. */
    private double lift;

    /** The range of u that both the side and the core's edge under it cover. Beyond it a capsule's cap begins. */
    private double edgeMinU, edgeMaxU;

    void set(Core2D core, SupportFeature2D support) {
        double[] polygon = core.polygon;
        first = support.first;
        last = support.last;

        // Step 1: a single vertex grows into the less tilted of its two edges.
        double tiltCosine = 1, tiltSine = 0;
        if (first == last) {
            int arriving = PackedPolygon.previous(polygon, first);
            int edge = support.tiltCosine(polygon, arriving) > support.tiltCosine(polygon, last) ? arriving : last;
            if (support.tiltCosine(polygon, edge) > MIN_TILT_COSINE && !PackedPolygon.hasZeroLength(polygon)) {
                first = edge;
                last = PackedPolygon.next(polygon, edge);
                tiltCosine = support.tiltCosine(polygon, edge);
                tiltSine = support.tiltSine(polygon, edge);
            }
        }

        // Step 2: the edge grows over neighbours that continue it in a nearly straight line.
        bulge = 0;
        if (first != last && core.hasNearlyStraightVertex && core.radius == 0) {
            absorbNearlyStraightVertices(polygon, support);
        }

        // Step 3: the radius moves the side out along its own normal, which is tilted against the contact's.
        measureEnds(core, support, tiltCosine, tiltSine);
    }

    private void measureEnds(Core2D core, SupportFeature2D support, double tiltCosine, double tiltSine) {
        double[] polygon = core.polygon;
        vertexAtMinU = support.sign == SupportFeature2D.TOP ? first : last;
        vertexAtMaxU = support.sign == SupportFeature2D.TOP ? last : first;
        double coreMinU = support.uOf(polygon, vertexAtMinU), coreMaxU = support.uOf(polygon, vertexAtMaxU);
        double shiftU = -support.sign * core.radius * tiltSine;
        lift = support.sign * core.radius * tiltCosine;
        minU = coreMinU + shiftU;
        maxU = coreMaxU + shiftU;
        edgeMinU = Math.max(coreMinU, minU);
        edgeMaxU = Math.min(coreMaxU, maxU);
        heightAtMinU = support.heightOf(polygon, vertexAtMinU) + lift;
        heightAtMaxU = support.heightOf(polygon, vertexAtMaxU) + lift;
    }

    /** Returns the height of the shape's outline at a u within the side's range. */
    double heightAt(double[] polygon, SupportFeature2D support, double u) {
        if (first == last || minU == maxU) {
            return heightAtMinU;
        }
        int from = first, to = PackedPolygon.next(polygon, first);
        if (to == last) {
            return heightAtMinU + (heightAtMaxU - heightAtMinU) * ((u - minU) / (maxU - minU));
        }
        // A rounded side has several edges only if all of them lie flat, so its radius lifts it straight up.
        while (to != last && support.sign * (support.uOf(polygon, to) - u) < 0) {
            from = to;
            to = PackedPolygon.next(polygon, to);
        }
        return heightOnChord(polygon, support, from, to, u) + lift;
    }

    /**
     * Returns this shape's half of the feature id of a point at u. Within {@code snapDistance} of an end, that is the
     * offset of the vertex there, which is even. Elsewhere it is an odd number that stands for the side.
     */
    int featureIdAt(double[] polygon, double u, double snapDistance) {
        if (PackedPolygon.hasZeroLength(polygon)) {
            return 0;
        }
        double fromMin = u - edgeMinU, fromMax = edgeMaxU - u;
        if (Math.min(fromMin, fromMax) > snapDistance) {
            return first + 1;
        }
        return fromMin < fromMax ? vertexAtMinU : vertexAtMaxU;
    }

    static boolean isVertexId(int featureId) {
        return featureId % 2 == 0;
    }

    /** An editor's rounding can push a point on a straight side out into a vertex, which splits the side in two. */
    private void absorbNearlyStraightVertices(double[] polygon, SupportFeature2D support) {
        int opposite = PackedPolygon.supportAtAngle(polygon, polygon[first + PackedPolygon.ANGLE] + 0.5);
        double thickness = Math.abs(support.heightOf(polygon, first) - support.heightOf(polygon, opposite));
        for (int absorbed = 0; absorbed < MAX_ABSORBED_VERTICES; absorbed++) {
            int before = PackedPolygon.previous(polygon, first), after = PackedPolygon.next(polygon, last);
            boolean grew =
                    (support.tiltCosine(polygon, last) > 0 && tryGrow(polygon, support, first, last, after, thickness))
                            || (support.tiltCosine(polygon, before) > 0
                                    && tryGrow(polygon, support, before, first, last, thickness));
            if (!grew) {
                return;
            }
        }
    }

    /** Makes the side run between two new ends, unless the old end that then lies within it stands out too far. */
    private boolean tryGrow(
            double[] polygon, SupportFeature2D support, int newFirst, int oldEnd, int newLast, double thickness) {
        double chordHeight = heightOnChord(polygon, support, newFirst, newLast, support.uOf(polygon, oldEnd));
        double newBulge = bulge + Math.abs(support.heightOf(polygon, oldEnd) - chordHeight);
        double width = Math.abs(support.uOf(polygon, newLast) - support.uOf(polygon, newFirst));
        if (newBulge > PackedPolygon.MAX_BULGE * Math.min(thickness, width)) {
            return false;
        }
        first = newFirst;
        last = newLast;
        bulge = newBulge;
        return true;
    }

    private static double heightOnChord(double[] polygon, SupportFeature2D support, int from, int to, double u) {
        double fromU = support.uOf(polygon, from), fromHeight = support.heightOf(polygon, from);
        double width = support.uOf(polygon, to) - fromU;
        double fraction = width == 0 ? 0 : (u - fromU) / width;
        return fromHeight + fraction * (support.heightOf(polygon, to) - fromHeight);
    }
}
