package io.github.sepaxis.world;

import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.contact.ManifoldList;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.query.ShapeCollider;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.Compound;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.shape.TriangleMesh;
import io.github.sepaxis.testing.Xyz;
import io.github.sepaxis.world.AnyWorld.Form;
import io.github.sepaxis.world.AnyWorld.Found;
import io.github.sepaxis.world.AnyWorld.PartHit;
import io.github.sepaxis.world.AnyWorld.Parts;
import io.github.sepaxis.world.AnyWorld.Patch;
import io.github.sepaxis.world.AnyWorld.Place;
import io.github.sepaxis.world.AnyWorld.Placed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Translates between the terms of {@link AnyWorld} and the library's in 3D. */
final class SolidShapes implements AnyWorld.Collider {
    private final ManifoldList manifolds = new ManifoldList();
    private final Map<Placed, Shape> known = new HashMap<>();
    private final Map<Placed, List<Convex>> knownParts = new HashMap<>();

    static Shape shape(Form form) {
        return switch (form.kind()) {
            case COMPOUND -> Compound.of(parts(form));
            case SURFACE ->
                TriangleMesh.fromTriangles(valley(form).stream()
                        .flatMapToDouble(v -> DoubleStream.of(v.x(), v.y(), v.z()))
                        .toArray());
            default -> parts(form).get(0);
        };
    }

    private static List<Convex> parts(Form form) {
        Vec3 center = vector(form.center());
        Vec3 half = vector(form.half());
        return switch (form.kind()) {
            case BOX -> List.of(OrientedBox.of(center, Mat3.IDENTITY, half));
            case HULL ->
                List.of(ConvexHull.of(List.of(half.negated(), Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z))
                        .translated(center));
            case BALL -> List.of(Sphere.of(center, half.x()));
            case CAPSULE -> List.of(Capsule.of(center.minus(half), center.plus(half), half.y()));
            case COMPOUND -> form.boxes().stream().map(box -> parts(box).get(0)).toList();
            case SURFACE ->
                IntStream.range(0, 4)
                        .<Convex>mapToObj(i -> ConvexHull.of(valley(form).subList(3 * i, 3 * i + 3)))
                        .toList();
        };
    }

    /** Returns the corners of the four triangles. */
    private static List<Vec3> valley(Form form) {
        List<Xyz> corners = new ArrayList<>();
        for (int side = -1; side <= 1; side += 2) {
            corners.addAll(List.of(form.at(side, 1, -1), form.at(side, 1, 1), form.at(0, -1, 1)));
            corners.addAll(List.of(form.at(side, 1, -1), form.at(0, -1, 1), form.at(0, -1, -1)));
        }
        return corners.stream().map(SolidShapes::vector).toList();
    }

    static Shape shape(Placed placed) {
        return shape(placed.form()).transformed(pose(placed.place()));
    }

    static Pose pose(Place place) {
        Xyz axis = place.turn().vector();
        return Pose.of(
                vector(place.position()),
                Mat3.fromQuaternion(axis.x(), axis.y(), axis.z(), place.turn().w()));
    }

    static Vec3 vector(Xyz v) {
        return new Vec3(v.x(), v.y(), v.z());
    }

    static Xyz plain(Vec3 v) {
        return Xyz.of(v);
    }

    static Patch patch(Manifold manifold) {
        return new Patch(
                plain(manifold.normal()),
                IntStream.range(0, manifold.size())
                        .mapToObj(i -> plain(manifold.point(i)))
                        .toList(),
                IntStream.range(0, manifold.size())
                        .mapToObj(manifold::penetration)
                        .toList(),
                IntStream.range(0, manifold.size())
                        .mapToObj(i -> new Parts(manifold.partA(i), manifold.partB(i)))
                        .toList(),
                IntStream.range(0, manifold.size())
                        .mapToObj(manifold::featureId)
                        .toList());
    }

    static Found found(int body, Hit hit) {
        return found(body, hit.part(), hit);
    }

    private static Found found(int body, long part, Hit hit) {
        return new Found(
                body, part, hit.fraction(), plain(hit.point()), plain(hit.surfaceNormal()), hit.startedInside());
    }

    @Override
    public List<Patch> manifolds(Placed a, Placed b, double margin) {
        ShapeCollider.manifolds(built(a), built(b), margin, manifolds);
        return IntStream.range(0, manifolds.size())
                .mapToObj(i -> patch(manifolds.get(i)))
                .toList();
    }

    @Override
    public boolean intersects(Placed a, Placed b) {
        return builtParts(a).stream()
                .anyMatch(part -> builtParts(b).stream().anyMatch(other -> ConvexCollider.intersects(part, other)));
    }

    @Override
    public List<PartHit> raycast(Xyz from, Xyz to, int body, Placed target) {
        return hitsOn(
                body,
                target,
                Sphere.of(vector(from), 0),
                part -> ConvexCollider.raycast(vector(from), vector(to), part));
    }

    @Override
    public List<PartHit> sweep(Placed shape, Xyz motion, int body, Placed target) {
        List<PartHit> hits = new ArrayList<>();
        for (Convex mover : builtParts(shape)) {
            hits.addAll(
                    hitsOn(body, target, mover, part -> ConvexCollider.sweep(mover, vector(motion), part, Vec3.ZERO)));
        }
        return hits;
    }

    @Override
    public boolean contains(Placed shape, Xyz point) {
        return shape.form().kind() != AnyWorld.Kind.SURFACE
                && builtParts(shape).stream().anyMatch(part -> part.contains(vector(point)));
    }

    @Override
    public double distance(Placed a, Placed b) {
        return ofAllParts(a, b, ConvexCollider::distance).min().orElseThrow();
    }

    @Override
    public double penetration(Placed a, Placed b) {
        return ofAllParts(
                        a,
                        b,
                        (part, other) -> ConvexCollider.collide(part, other)
                                .map(contact -> contact.penetration())
                                .orElse(0.0))
                .max()
                .orElseThrow();
    }

    private DoubleStream ofAllParts(Placed a, Placed b, ToDoubleBiFunction<Convex, Convex> measure) {
        return builtParts(a).stream()
                .flatMapToDouble(
                        part -> builtParts(b).stream().mapToDouble(other -> measure.applyAsDouble(part, other)));
    }

    private List<PartHit> hitsOn(int body, Placed target, Convex start, Function<Convex, Optional<Hit>> cast) {
        List<Convex> parts = builtParts(target);
        List<PartHit> hits = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            Optional<Hit> hit = cast.apply(parts.get(i));
            if (hit.isPresent()) {
                double depth = ConvexCollider.collide(start, parts.get(i))
                        .map(contact -> contact.penetration())
                        .orElse(0.0);
                hits.add(new PartHit(found(body, i, hit.get()), depth));
            }
        }
        return hits;
    }

    private Shape built(Placed placed) {
        return known.computeIfAbsent(placed, SolidShapes::shape);
    }

    private List<Convex> builtParts(Placed placed) {
        return knownParts.computeIfAbsent(
                placed,
                key -> parts(key.form()).stream()
                        .map(part -> part.transformed(pose(key.place())))
                        .toList());
    }
}
