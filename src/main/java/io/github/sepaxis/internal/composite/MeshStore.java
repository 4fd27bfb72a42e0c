package io.github.sepaxis.internal.composite;

import static java.lang.Math.max;
import static java.lang.Math.min;

import io.github.sepaxis.internal.base.Hashing;
import io.github.sepaxis.internal.build.mesh.InputMesh;
import io.github.sepaxis.internal.build.mesh.InputRounding;
import io.github.sepaxis.internal.build.mesh.Positions;
import io.github.sepaxis.internal.build.mesh.VertexWelder;
import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.tree.BoundsQuery;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.internal.tree.ShearedRay;
import io.github.sepaxis.internal.tree.StaticTree;
import org.jspecify.annotations.Nullable;

/** The triangles of a mesh that have an area, in the order of their tree, over vertices that they share. */
public final class MeshStore extends TreeStore<Core> {
    private final Positions positions;

    /** For each slot, where its three corners start in {@link #positions}, and then the caller's number for it. */
    private final int[] corners;

    private final int inputCount;
    private final double maxRounding;
    private final long fingerprint;

    /** Null unless this is a scaled, mirrored or sheared copy. */
    private final @Nullable StoreMap map;

    private final MutableBounds bounds;

    private MeshStore(MeshStore source, StoreMap map) {
        super(source.tree);
        positions = source.positions;
        corners = source.corners;
        inputCount = source.inputCount;
        maxRounding = source.maxRounding;
        fingerprint = source.fingerprint;
        this.map = map;
        bounds = map.boundsAround(tree.bounds());
    }

    public MeshStore(InputMesh input) {
        this(input, input.trianglesWithArea());
    }

    /** Building the tree puts the triangles into the order of their slots. */
    private MeshStore(InputMesh input, int[] triangles) {
        super(StaticTree.of(
                        triangles,
                        (triangle, out) -> measure(
                                input.positions,
                                input.corner(triangle, 0),
                                input.corner(triangle, 1),
                                input.corner(triangle, 2),
                                out))
                .withoutItems());
        map = null;
        bounds = tree.bounds();
        inputCount = input.triangleCount;
        corners = new int[4 * tree.size()];
        VertexWelder welder = new VertexWelder(input);
        for (int at = 0; at < corners.length; at++) {
            corners[at] = at % 4 == 3 ? triangles[at / 4] : welder.add(triangles[at / 4], at % 4);
        }
        positions = welder.positions();

        double rounding = 0;
        long hash = positions.isFloat ? 1 : 0;
        for (int at = 0; at < corners.length; at += 4) {
            rounding =
                    max(rounding, InputRounding.ofTriangle(positions, corners[at], corners[at + 1], corners[at + 2]));
            hash = Hashing.mix(Hashing.mix(hash, corners[at]), corners[at + 1]);
            hash = Hashing.mix(Hashing.mix(hash, corners[at + 2]), corners[at + 3]);
        }
        for (int at = 0; at < positions.length(); at++) {
            hash = Hashing.mix(hash, positions.get(at));
        }
        maxRounding = rounding;
        fingerprint = hash;
    }

    /** Returns a copy under a linear map, which shares the vertices and the tree. */
    public MeshStore mapped(Affine next) {
        return new MeshStore(this, map == null ? new StoreMap(next) : map.then(next));
    }

    /** Returns whether it is such a copy, whose {@link #bounds} may be loose. */
    public boolean isMapped() {
        return map != null;
    }

    @Override
    public MutableBounds bounds() {
        return bounds;
    }

    @Override
    public void visitOverlapping(BoundsQuery query, BoundsQuery.Visitor visitor) {
        super.visitOverlapping(inTreeFrame(query), visitor);
    }

    @Override
    public void visitAlong(BoundsQuery query, BoundsQuery.Visitor visitor) {
        super.visitAlong(inTreeFrame(query), visitor);
    }

    @Override
    public void visitNearest(BoundsQuery query, BoundsQuery.Visitor visitor) {
        query.limitScale = map == null ? 1 : map.maxInwardStretch();
        query.limit *= query.limitScale;
        try {
            super.visitNearest(inTreeFrame(query), visitor);
        } finally {
            query.limit /= query.limitScale;
            query.limitScale = 1;
        }
    }

    private BoundsQuery inTreeFrame(BoundsQuery query) {
        if (map != null) {
            map.takeIn(query);
        }
        return query;
    }

    /** Returns the number of triangles that the caller gave, with or without an area. */
    public int inputCount() {
        return inputCount;
    }

    public int vertexCount() {
        return positions.length() / 3;
    }

    /** Returns the vertex at corner 0, 1 or 2 of the triangle with this key. Equal positions are one vertex. */
    public int vertex(int key, int corner) {
        return corners[4 * key + ((map != null && map.mirrors) ? (3 - corner) % 3 : corner)] / 3;
    }

    /** Writes where a vertex is in the world. */
    public MutableVec3 placeVertex(int vertex, Core pose, MutableVec3 out) {
        double[] frame = pose.frame;
        double x = coordinate(vertex, 0), y = coordinate(vertex, 1), z = coordinate(vertex, 2);
        return out.set(
                PlacedTriangle.place(frame, 0, x, y, z),
                PlacedTriangle.place(frame, 1, x, y, z),
                PlacedTriangle.place(frame, 2, x, y, z));
    }

    @Override
    public int index(long key) {
        return corners[4 * (int) key + 3];
    }

    @Override
    public long fingerprint() {
        return map == null ? fingerprint : Hashing.mix(fingerprint, map.outwards);
    }

    @Override
    public double maxRounding() {
        return map == null ? maxRounding : maxRounding * map.maxStretch;
    }

    @Override
    public void measure(int slot, MutableBounds out) {
        measure(positions, corners[4 * slot], corners[4 * slot + 1], corners[4 * slot + 2], out);
    }

    private static void measure(Positions positions, int a, int b, int c, MutableBounds out) {
        double ax = positions.get(a), ay = positions.get(a + 1), az = positions.get(a + 2);
        double bx = positions.get(b), by = positions.get(b + 1), bz = positions.get(b + 2);
        double cx = positions.get(c), cy = positions.get(c + 1), cz = positions.get(c + 2);
        out.set(
                min(ax, min(bx, cx)),
                min(ay, min(by, cy)),
                min(az, min(bz, cz)),
                max(ax, max(bx, cx)),
                max(ay, max(by, cy)),
                max(az, max(bz, cz)));
    }

    @Override
    public boolean mayMeet(int slot, ShearedRay ray, double limit) {
        int a = corners[4 * slot], b = corners[4 * slot + 1], c = corners[4 * slot + 2];
        int u = ray.axisU, v = ray.axisV, w = ray.axisW;
        return ray.mayMeetTriangle(
                positions.get(a + u),
                positions.get(a + v),
                positions.get(a + w),
                positions.get(b + u),
                positions.get(b + v),
                positions.get(b + w),
                positions.get(c + u),
                positions.get(c + v),
                positions.get(c + w),
                limit);
    }

    @Override
    public boolean isSurface() {
        return true;
    }

    @Override
    public void load(long key, int piece, Core pose, Part<Core> out) {
        int at = 4 * (int) key, a = corners[at], b = corners[at + 1], c = corners[at + 2];
        double ax = positions.get(a), ay = positions.get(a + 1), az = positions.get(a + 2);
        double bx = positions.get(b), by = positions.get(b + 1), bz = positions.get(b + 2);
        double cx = positions.get(c), cy = positions.get(c + 1), cz = positions.get(c + 2);
        out.isSurface = true;
        out.index = corners[at + 3];
        out.rounding = InputRounding.ofTriangle(positions.isFloat, ax, ay, az, bx, by, bz, cx, cy, cz);
        if (map == null) {
            PlacedTriangle.set(pose.frame, ax, ay, az, bx, by, bz, cx, cy, cz, out.scratch);
        } else {
            out.rounding *= map.maxStretch;
            loadMapped(vertex((int) key, 0), vertex((int) key, 1), vertex((int) key, 2), pose, out.scratch);
        }
    }

    private void loadMapped(int a, int b, int c, Core pose, Core out) {
        PlacedTriangle.set(
                pose.frame,
                coordinate(a, 0),
                coordinate(a, 1),
                coordinate(a, 2),
                coordinate(b, 0),
                coordinate(b, 1),
                coordinate(b, 2),
                coordinate(c, 0),
                coordinate(c, 1),
                coordinate(c, 2),
                out);
    }

    /** Returns x, y or z of a vertex in the shape's own frame. */
    private double coordinate(int vertex, int coordinate) {
        int at = 3 * vertex;
        return map == null
                ? positions.get(at + coordinate)
                : map.apply(coordinate, positions.get(at), positions.get(at + 1), positions.get(at + 2));
    }
}
