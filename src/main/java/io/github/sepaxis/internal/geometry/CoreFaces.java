package io.github.sepaxis.internal.geometry;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static java.lang.Math.min;

/**
 * The flat faces of a 3D core: six for a box, two for a triangle (the front, then the back), and none for a sphere or a
 * capsule. A rounded hull has its faces moved out by the radius. Positions and directions are in the world.
 */
public final class CoreFaces {
    private CoreFaces() {}

    public static int count(Core core) {
        return switch (core.kind) {
            case POINT, SEGMENT -> 0;
            case TRIANGLE -> 2;
            case BOX, HULL -> core.polytope.faces.length;
        };
    }

    /** Writes a face's outward unit normal, and returns {@code out}. */
    public static MutableVec3 normal(Core core, int face, MutableVec3 out) {
        if (core.isTriangle()) {
            Triangle triangle = core.triangle();
            return out.set(triangle.normalX, triangle.normalY, triangle.normalZ).scale(1 - 2 * face);
        }
        return out.set(core.polytope.planes, 4 * face).toWorld(core.frame);
    }

    public static int cornerCount(Core core, int face) {
        return core.polytope.faces[face].length;
    }

    /** Writes a corner of a face, and returns {@code out}. Corners are counter-clockwise when seen from outside. */
    public static MutableVec3 corner(Core core, int face, int corner, MutableVec3 out) {
        double[] frame = core.frame;
        out.set(core.polytope.vertices, 3 * vertexAt(core, face, corner));
        if (core.isBox()) {
            out.set(out.x * frame[HALF_SIZE], out.y * frame[HALF_SIZE + 1], out.z * frame[HALF_SIZE + 2]);
        }
        if (core.radius > 0 && core.kind == CoreKind.HULL) {
            double[] planes = core.polytope.planes;
            double radius = core.radius;
            out.set(
                    out.x + radius * planes[4 * face],
                    out.y + radius * planes[4 * face + 1],
                    out.z + radius * planes[4 * face + 2]);
        }
        if (!core.isTriangle()) {
            out.toWorld(frame);
        }
        return out.set(out.x + frame[CENTER], out.y + frame[CENTER + 1], out.z + frame[CENTER + 2]);
    }

    /** Returns the polytope's number for the vertex at a corner of a face. */
    public static int vertexAt(Core core, int face, int corner) {
        return core.polytope.from[core.polytope.faces[face][corner]];
    }

    /** Returns about how wide a face is where it is narrowest. The narrower it is, the more rounding tilts it. */
    public static double width(Core core, int face) {
        if (core.isTriangle()) {
            return core.triangle().width;
        }
        double[] frame = core.frame;
        int axis = Frame.nextAxis(face / 2 % 3);
        return core.isBox()
                ? 2 * min(frame[HALF_SIZE + axis], frame[HALF_SIZE + Frame.nextAxis(axis)])
                : frame[SIZE] / 2;
    }
}
