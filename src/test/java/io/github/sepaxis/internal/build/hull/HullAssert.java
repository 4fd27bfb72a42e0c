package io.github.sepaxis.internal.build.hull;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.testing.Xyz;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks a hull against its points by brute force. */
final class HullAssert {
    private final HullSurface mesh;
    private final List<Xyz> points, vertices;
    private final List<Xyz> normals = new ArrayList<>();
    private final double size, reach, slack;

    private HullAssert(List<Xyz> points, HullSurface mesh) {
        this.mesh = mesh;
        this.points = points;
        vertices = Clouds.points(mesh.vertices());
        size = new Xyz(extent(0), extent(1), extent(2)).length();
        reach = points.stream().mapToDouble(Xyz::length).max().orElseThrow();
        slack = 2e-13 * size + 2e-15 * reach;
        Arrays.stream(mesh.faces()).map(this::normal).forEach(normals::add);
    }

    static HullAssert assertThatHullOf(List<Xyz> points) {
        HullAssert hull = assertThatMesh(points, HullBuilder.of(Clouds.flatten(points), Math.ulp(1.0)));
        return hull.movedAtMost(1e-6 * hull.size + hull.slack);
    }

    static HullAssert assertThatHullOfFloats(List<Xyz> points) {
        List<Xyz> floats = Clouds.asFloats(points);
        HullAssert hull = assertThatMesh(floats, HullBuilder.of(Clouds.flatten(floats), Math.ulp(1f)));
        return hull.movedAtMost(1e-6 * hull.size + 5e-7 * hull.reach);
    }

    /** Asserts what holds for every hull, and returns for more. */
    static HullAssert assertThatMesh(List<Xyz> points, HullSurface mesh) {
        HullAssert hull = new HullAssert(points, mesh);
        hull.isClosed();
        hull.isConvex();
        assertThat(points.stream().mapToDouble(hull::distance).max().orElseThrow())
                .as("farthest point outside")
                .isLessThanOrEqualTo(mesh.maxError() + hull.slack);
        return hull;
    }

    HullAssert has(int vertexCount, int faceCount) {
        assertThat(List.of(vertices.size(), mesh.faces().length))
                .as("vertices and faces")
                .containsExactly(vertexCount, faceCount);
        return this;
    }

    HullAssert hasFacesWithCorners(int corners, int faceCount) {
        assertThat(Arrays.stream(mesh.faces())
                        .filter(face -> face.length == corners)
                        .count())
                .isEqualTo(faceCount);
        return this;
    }

    HullAssert keepsTheInputsBits() {
        assertThat(new HashSet<>(points).containsAll(vertices))
                .as("every vertex is an input point")
                .isTrue();
        return this;
    }

    private HullAssert movedAtMost(double allowance) {
        assertThat(mesh.maxError()).as("moved").isLessThanOrEqualTo(allowance);
        Set<Xyz> given = new HashSet<>(points);
        assertThat(vertices)
                .as("vertices near an input point")
                .allMatch(v -> given.contains(v)
                        || points.stream().anyMatch(p -> p.minus(v).length() <= allowance));
        return this;
    }

    private void isClosed() {
        Set<List<Integer>> edges = new HashSet<>();
        int[] degree = new int[vertices.size()];
        for (int[] face : mesh.faces()) {
            for (int i = 0; i < face.length; i++) {
                edges.add(List.of(face[i], face[(i + 1) % face.length]));
                degree[face[i]]++;
            }
        }
        assertThat(edges.size())
                .as("distinct half-edges")
                .isEqualTo(Arrays.stream(degree).sum());
        assertThat(edges).as("half-edges with a twin").allMatch(e -> edges.contains(List.of(e.get(1), e.get(0))));
        assertThat(vertices.size() - edges.size() / 2 + mesh.faces().length)
                .as("V - E + F")
                .isEqualTo(2);
        assertThat(Arrays.stream(degree).min().orElseThrow())
                .as("least degree")
                .isGreaterThanOrEqualTo(mesh.faces().length == 2 ? 2 : 3);
    }

    private void isConvex() {
        double warp = 0, above = 0, leastTurn = 1;
        for (int f = 0; f < normals.size(); f++) {
            int[] face = mesh.faces()[f];
            Xyz normal = normals.get(f), origin = corner(face, 0);
            for (int i = 0; i < face.length; i++) {
                warp = Math.max(warp, Math.abs(corner(face, i).minus(origin).dot(normal)));
                leastTurn = Math.min(
                        leastTurn, side(face, i).cross(side(face, i + 1)).dot(normal));
            }
            for (Xyz vertex : vertices) {
                above = Math.max(above, vertex.minus(origin).dot(normal));
            }
        }
        assertThat(warp).as("corner off its face's plane").isLessThanOrEqualTo(slack);
        assertThat(above).as("vertex above a face").isLessThanOrEqualTo(slack);
        assertThat(leastTurn).as("least turn at a corner").isPositive();
    }

    private double distance(Xyz point) {
        boolean inside = normals.size() > 2;
        for (int f = 0; inside && f < normals.size(); f++) {
            inside = point.minus(corner(mesh.faces()[f], 0)).dot(normals.get(f)) <= 1e-15 * size;
        }
        double least = inside ? 0 : Double.POSITIVE_INFINITY;
        for (int f = 0; least > 0 && f < normals.size(); f++) {
            int[] face = mesh.faces()[f];
            double height = Math.abs(point.minus(corner(face, 0)).dot(normals.get(f)));
            boolean over = height < least;
            for (int i = 0; height < least && i < face.length; i++) {
                Xyz offset = point.minus(corner(face, i)), side = side(face, i);
                double length = corner(face, i + 1).minus(corner(face, i)).length();
                double along = Math.max(0, Math.min(length, offset.dot(side)));
                least = Math.min(least, offset.minus(side.times(along)).length());
                over &= side.cross(offset).dot(normals.get(f)) >= 0;
            }
            least = over ? Math.min(least, height) : least;
        }
        return least;
    }

    /** The direction of the face's area vector, summed exactly so that slivers get their true plane. */
    private Xyz normal(int[] face) {
        double[] area = new double[3];
        BigDecimal scale = BigDecimal.valueOf(1 / size).pow(2);
        for (int axis = 0; axis < 3; axis++) {
            int j = (axis + 1) % 3, k = (axis + 2) % 3;
            BigDecimal sum = BigDecimal.ZERO;
            for (int i = 0; i < face.length; i++) {
                Xyz from = corner(face, i), to = corner(face, i + 1);
                sum = sum.add(product(from.get(j), to.get(k))).subtract(product(from.get(k), to.get(j)));
            }
            area[axis] = sum.multiply(scale).doubleValue();
        }
        return new Xyz(area[0], area[1], area[2]).unit();
    }

    private static BigDecimal product(double a, double b) {
        return new BigDecimal(a).multiply(new BigDecimal(b));
    }

    private Xyz corner(int[] face, int i) {
        return vertices.get(face[i % face.length]);
    }

    private Xyz side(int[] face, int i) {
        return corner(face, i + 1).minus(corner(face, i)).unit();
    }

    private double extent(int axis) {
        var range = points.stream().mapToDouble(p -> p.get(axis)).summaryStatistics();
        return range.getMax() - range.getMin();
    }
}
