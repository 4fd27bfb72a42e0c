package io.github.sepaxis.internal.geometry;

/**
 * The numbers of an upright prism with a triangle for a top and a level bottom: the ground beneath one triangle of a
 * height field. They are overwritten for each prism that a query looks at.
 *
 * <p>Vertices 0 to 2 are the top, counter-clockwise from above, and 3 to 5 lie beneath them. Face 0 is the top, face 1
 * the bottom, and the sides follow.
 */
final class Prism {
    private static final Polytope CONNECTIVITY =
            PolytopeBuilder.of(new double[] {0, 0, 0, 0, 0, 1, 1, 0, 0}, new int[][] {{0, 1, 2}, {0, 2, 1}});

    final Polytope polytope = new Polytope(CONNECTIVITY);

    private final MutableVec3 first = new MutableVec3(), second = new MutableVec3();

    /** Corner A of the top is the origin. The bottom must be below all three corners. */
    void set(double bx, double by, double bz, double cx, double cy, double cz, double bottom) {
        double[] vertices = polytope.vertices;
        Frame.setVector(vertices, 3, bx, by, bz);
        Frame.setVector(vertices, 6, cx, cy, cz);
        Frame.setVector(vertices, 9, 0, bottom, 0);
        Frame.setVector(vertices, 12, bx, bottom, bz);
        Frame.setVector(vertices, 15, cx, bottom, cz);

        for (int halfEdge = 0; halfEdge < polytope.to.length; halfEdge++) {
            int from = polytope.from[halfEdge], to = polytope.to[halfEdge];
            if (from % 3 == to % 3) {
                first.set(0, from < to ? -1 : 1, 0);
            } else {
                unit(first.set(vertices, 3 * to).addScaled(second.set(vertices, 3 * from), -1));
            }
            first.store(polytope.directions, 3 * halfEdge);
        }

        setPlane(0, unit(unit(first.set(bx, by, bz)).cross(unit(second.set(cx, cy, cz)))), 0);
        setPlane(1, first.set(0, -1, 0), 3);
        for (int corner = 0; corner < 3; corner++) {
            first.set(vertices, 3 * Frame.nextAxis(corner)).addScaled(second.set(vertices, 3 * corner), -1);
            setPlane(2 + corner, unit(first.set(-first.z, 0, first.x)), corner);
        }
    }

    private void setPlane(int face, MutableVec3 normal, int vertex) {
        normal.store(polytope.planes, 4 * face);
        polytope.planes[4 * face + 3] = normal.dot(polytope.vertices, 3 * vertex);
    }

    private static MutableVec3 unit(MutableVec3 vector) {
        return vector.scale(Tolerances.unitScale(vector.manhattanLength())).normalize();
    }
}
