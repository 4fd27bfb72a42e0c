package io.github.sepaxis.internal.world;

import static java.lang.Math.abs;

import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.internal.tree.TreeOverlap;
import io.github.sepaxis.internal.tree.TreeOverlap.Side;

/**
 * Tells which nodes of a tree lie wholly inside or outside a convex core. So a camera's frustum takes thousands of
 * bodies without testing them. It goes by the planes of the core's faces, or by the ball at the centre of a round core.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class ConvexRegion<C> implements TreeOverlap.Region {
    /**
     * Nodes this near to the surface are left to the exact test, as a fraction of the core's size. It is far above the
     * touching tolerance, and above how far the corners of a hull's face can stray from its plane.
     */
    private static final double BORDER = 1e-5;

    /** The numbers of a plane are its unit normal, and then the height of the core along it. */
    private static final int HEIGHT = 3, WIDTH = 4;

    private final PartGeometry<C> geometry;
    private final MutableVec3 center = new MutableVec3(), normal = new MutableVec3();
    private final MutableVec3 nodeCenter = new MutableVec3(), nodeHalf = new MutableVec3();
    private double[] planes = new double[0];
    private C core;
    private double maxPerimeter, border, radius;

    /** The end of the planes in their array, or -1 until a node has needed them. */
    private int end;

    ConvexRegion(PartGeometry<C> geometry) {
        this.geometry = geometry;
        core = geometry.newCore();
    }

    /** Takes a core and its bounds, and returns this. */
    ConvexRegion<C> set(C newCore, MutableBounds bounds) {
        core = newCore;
        radius = geometry.radius(core);
        border = BORDER * geometry.size(core) + BodyBounds.roundingMargin(bounds);
        maxPerimeter = bounds.perimeter() / 2;
        centerOf(bounds, center);
        end = -1;
        return this;
    }

    @Override
    public Side sideOf(MutableBounds node) {
        // A node about as large as the core is seldom settled, so a small query never pays for the planes.
        if (node.perimeter() > maxPerimeter) {
            return Side.ACROSS;
        }
        if (end < 0) {
            loadPlanes();
        }
        centerOf(node, nodeCenter).addScaled(center, -1);
        nodeHalf.set(node.maxX - node.minX, node.maxY - node.minY, node.maxZ - node.minZ)
                .scale(0.5);
        return end == 0 ? sideOfBall() : sideOfPlanes();
    }

    private Side sideOfBall() {
        nodeHalf.set(nodeHalf.x + abs(nodeCenter.x), nodeHalf.y + abs(nodeCenter.y), nodeHalf.z + abs(nodeCenter.z));
        return nodeHalf.length() < radius - border ? Side.INSIDE : Side.ACROSS;
    }

    private Side sideOfPlanes() {
        boolean isInside = true;
        for (int at = 0; at < end; at += WIDTH) {
            double above = nodeCenter.dot(planes, at) - planes[at + HEIGHT];
            double extent =
                    nodeHalf.x * abs(planes[at]) + nodeHalf.y * abs(planes[at + 1]) + nodeHalf.z * abs(planes[at + 2]);
            if (above - extent > border) {
                return Side.OUTSIDE;
            }
            // The planes touch the rounded surface. Only those of the core within it enclose nothing else.
            isInside &= above + extent < -radius - border;
        }
        return isInside ? Side.INSIDE : Side.ACROSS;
    }

    private void loadPlanes() {
        end = WIDTH * geometry.faceCount(core);
        if (end > planes.length) {
            planes = new double[end];
        }
        for (int at = 0; at < end; at += WIDTH) {
            geometry.faceNormal(core, at / WIDTH, normal);
            normal.store(planes, at);
            planes[at + HEIGHT] = geometry.top(core, normal) - normal.dot(center);
        }
    }

    private static MutableVec3 centerOf(MutableBounds bounds, MutableVec3 out) {
        return out.set(bounds.minX + bounds.maxX, bounds.minY + bounds.maxY, bounds.minZ + bounds.maxZ)
                .scale(0.5);
    }
}
