package io.github.sepaxis.testing;

import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.Rounded;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * A shape without its radius as the oracle sees it: vertices, edges and faces. Building may move a hull a little, so a
 * hull's are read from the built shape, before it is placed.
 */
final class OracleCore {
    private static final int[][] BOX_FACES = {
        {0, 2, 6, 4}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 3, 7, 6}, {0, 1, 3, 2}, {4, 5, 7, 6}
    };
    private static final List<Xyz> UNITS = List.of(Xyz.X, Xyz.Y, Xyz.Z);

    private record Face(List<Xyz> corners, Xyz normal) {
        /** Infinite unless the point is over the inside of the face. */
        double distanceTo(Xyz point) {
            int winding = 0;
            for (int i = 0; i < corners.size(); i++) {
                Xyz side = corners.get((i + 1) % corners.size()).minus(corners.get(i));
                winding += (int)
                        Math.signum(side.cross(point.minus(corners.get(i))).dot(normal));
                if (Math.abs(winding) <= i) {
                    return Double.POSITIVE_INFINITY;
                }
            }
            return Math.abs(point.minus(corners.get(0)).dot(normal));
        }
    }

    final List<Xyz> vertices;
    final List<OracleSegment> edges = new ArrayList<>();

    /** Unit directions of the edges. Turned rather than taken from turned vertices, to keep short edges accurate. */
    final List<Xyz> directions = new ArrayList<>();

    /** Unit normals of the faces, either way round, and those that bound a flat hull or a segment. */
    final List<Xyz> normals = new ArrayList<>();

    private final List<Face> faces = new ArrayList<>();
    private final List<Xyz> local;
    private final Turn turn;

    /** Measured from {@code origin}, and with every length multiplied by {@code zoom}. */
    OracleCore(ConvexSpec spec, Convex unplaced, Xyz origin, double zoom) {
        turn = spec.turn();
        Convex inner = unplaced instanceof Rounded rounded ? rounded.inner() : unplaced;
        Stream<Xyz> points =
                inner instanceof ConvexHull hull ? hull.vertices().stream().map(Xyz::of) : spec.core().stream();
        local = points.map(point -> point.times(zoom)).toList();
        Xyz offset = spec.position().minus(origin).times(zoom);
        vertices = local.stream().map(point -> turn.apply(point).plus(offset)).toList();
        switch (spec.kind()) {
            case BOX -> addBox();
            case HULL -> addHull((ConvexHull) inner);
            default -> addSegment();
        }
    }

    double extentAlong(Xyz direction) {
        double extent = Double.NEGATIVE_INFINITY;
        for (Xyz vertex : vertices) {
            extent = Math.max(extent, vertex.dot(direction));
        }
        return extent;
    }

    double distanceToBoundary(Xyz point) {
        double least = Double.POSITIVE_INFINITY;
        for (OracleSegment edge : edges) {
            least = Math.min(least, edge.distanceTo(point));
        }
        for (Face face : faces) {
            least = Math.min(least, face.distanceTo(point));
        }
        return least;
    }

    /** The distance to the boundary, negative inside. */
    double signedDistance(Xyz point) {
        boolean inside = !faces.isEmpty()
                && normals.stream()
                        .allMatch(n -> point.dot(n) < extentAlong(n) && -point.dot(n) < extentAlong(n.times(-1)));
        return inside ? -distanceToBoundary(point) : distanceToBoundary(point);
    }

    private void addBox() {
        for (int axis = 0; axis < 3; axis++) {
            directions.add(turn.apply(UNITS.get(axis)));
            for (int corner = 0; corner < 8; corner++) {
                if ((corner >> axis & 1) == 0) {
                    edges.add(new OracleSegment(vertices.get(corner), vertices.get(corner | 1 << axis)));
                }
            }
        }
        for (int face = 0; face < 6; face++) {
            addFace(Arrays.stream(BOX_FACES[face]).boxed().toList(), UNITS.get(face / 2));
        }
    }

    private void addHull(ConvexHull hull) {
        for (int edge = 0; edge < hull.edgeCount(); edge++) {
            addEdge(hull.edgeStart(edge), hull.edgeEnd(edge));
        }
        for (int face = 0; face < hull.faceCount(); face++) {
            addFace(hull.face(face), normalOf(hull.face(face)));
        }
        if (hull.faceCount() <= 2) {
            directions.forEach(direction -> addNormal(direction.cross(normals.get(0))));
        }
    }

    private void addSegment() {
        addEdge(0, local.size() - 1);
        for (Xyz direction : directions) {
            addNormal(direction);
            UNITS.forEach(unit -> addNormal(direction.cross(unit)));
        }
        normals.addAll(UNITS);
    }

    private void addEdge(int start, int end) {
        edges.add(new OracleSegment(vertices.get(start), vertices.get(end)));
        Xyz along = local.get(end).minus(local.get(start));
        if (along.length() > 0) {
            directions.add(turn.apply(along.unit()));
        }
    }

    private void addFace(List<Integer> corners, Xyz localNormal) {
        Xyz normal = turn.apply(localNormal);
        faces.add(new Face(corners.stream().map(vertices::get).toList(), normal));
        normals.add(normal);
    }

    private void addNormal(Xyz direction) {
        if (direction.length() > 0) {
            normals.add(direction.unit());
        }
    }

    private Xyz normalOf(List<Integer> corners) {
        Xyz first = local.get(corners.get(0));
        Xyz area = Xyz.ZERO;
        for (int i = 2; i < corners.size(); i++) {
            Xyz spoke = local.get(corners.get(i - 1)).minus(first);
            area = area.plus(spoke.cross(local.get(corners.get(i)).minus(first)));
        }
        return area.unit();
    }
}
