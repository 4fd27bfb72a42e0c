package io.github.sepaxis.world;

import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.Hit2D;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.contact.ManifoldList2D;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.query.ShapeCollider2D;
import io.github.sepaxis.planar.shape.Capsule2D;
import io.github.sepaxis.planar.shape.Chain;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.Compound2D;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.planar.shape.Shape2D;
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

/** Translates between the terms of {@link AnyWorld} and the library's in 2D. */
final class FlatShapes implements AnyWorld.Collider {
    private final ManifoldList2D manifolds = new ManifoldList2D();
    private final Map<Placed, Shape2D> known = new HashMap<>();
    private final Map<Placed, List<Convex2D>> knownParts = new HashMap<>();

    static Shape2D shape(Form form) {
        return switch (form.kind()) {
            case COMPOUND -> Compound2D.of(parts(form));
            case SURFACE -> Chain.open(valley(form));
            default -> parts(form).get(0);
        };
    }

    private static List<Convex2D> parts(Form form) {
        Vec2 center = vector(form.center());
        Vec2 half = vector(form.half());
        return switch (form.kind()) {
            case BOX -> List.of(ConvexPolygon.rectangle(center, half));
            case HULL ->
                List.of(ConvexPolygon.hullOf(List.of(half.negated(), Vec2.UNIT_X, Vec2.UNIT_Y))
                        .translated(center));
            case BALL -> List.of(Circle.of(center, half.x()));
            case CAPSULE -> List.of(Capsule2D.of(center.minus(half), center.plus(half), half.y()));
            case COMPOUND -> form.boxes().stream().map(box -> parts(box).get(0)).toList();
            case SURFACE ->
                IntStream.range(0, 2)
                        .<Convex2D>mapToObj(i ->
                                Capsule2D.of(valley(form).get(i), valley(form).get(i + 1), 0))
                        .toList();
        };
    }

    private static List<Vec2> valley(Form form) {
        return List.of(vector(form.at(-1, 1, 0)), vector(form.at(0, -1, 0)), vector(form.at(1, 1, 0)));
    }

    static Shape2D shape(Placed placed) {
        return shape(placed.form()).transformed(pose(placed.place()));
    }

    static Pose2D pose(Place place) {
        return Pose2D.of(vector(place.position()), place.radians());
    }

    static Vec2 vector(Xyz v) {
        return new Vec2(v.x(), v.y());
    }

    static Xyz plain(Vec2 v) {
        return new Xyz(v.x(), v.y(), 0);
    }

    static Patch patch(Manifold2D manifold) {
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

    static Found found(int body, Hit2D hit) {
        return found(body, hit.part(), hit);
    }

    private static Found found(int body, long part, Hit2D hit) {
        return new Found(
                body, part, hit.fraction(), plain(hit.point()), plain(hit.surfaceNormal()), hit.startedInside());
    }

    @Override
    public List<Patch> manifolds(Placed a, Placed b, double margin) {
        ShapeCollider2D.manifolds(built(a), built(b), margin, manifolds);
        return IntStream.range(0, manifolds.size())
                .mapToObj(i -> patch(manifolds.get(i)))
                .toList();
    }

    @Override
    public boolean intersects(Placed a, Placed b) {
        return builtParts(a).stream()
                .anyMatch(part -> builtParts(b).stream().anyMatch(other -> ConvexCollider2D.intersects(part, other)));
    }

    @Override
    public List<PartHit> raycast(Xyz from, Xyz to, int body, Placed target) {
        return hitsOn(
                body,
                target,
                Circle.of(vector(from), 0),
                part -> ConvexCollider2D.raycast(vector(from), vector(to), part));
    }

    @Override
    public List<PartHit> sweep(Placed shape, Xyz motion, int body, Placed target) {
        List<PartHit> hits = new ArrayList<>();
        for (Convex2D mover : builtParts(shape)) {
            hits.addAll(hitsOn(
                    body, target, mover, part -> ConvexCollider2D.sweep(mover, vector(motion), part, Vec2.ZERO)));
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
        return ofAllParts(a, b, ConvexCollider2D::distance).min().orElseThrow();
    }

    @Override
    public double penetration(Placed a, Placed b) {
        return ofAllParts(
                        a,
                        b,
                        (part, other) -> ConvexCollider2D.collide(part, other)
                                .map(contact -> contact.penetration())
                                .orElse(0.0))
                .max()
                .orElseThrow();
    }

    private DoubleStream ofAllParts(Placed a, Placed b, ToDoubleBiFunction<Convex2D, Convex2D> measure) {
        return builtParts(a).stream()
                .flatMapToDouble(
                        part -> builtParts(b).stream().mapToDouble(other -> measure.applyAsDouble(part, other)));
    }

    private List<PartHit> hitsOn(int body, Placed target, Convex2D start, Function<Convex2D, Optional<Hit2D>> cast) {
        List<Convex2D> parts = builtParts(target);
        List<PartHit> hits = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            Optional<Hit2D> hit = cast.apply(parts.get(i));
            if (hit.isPresent()) {
                double depth = ConvexCollider2D.collide(start, parts.get(i))
                        .map(contact -> contact.penetration())
                        .orElse(0.0);
                hits.add(new PartHit(found(body, i, hit.get()), depth));
            }
        }
        return hits;
    }

    private Shape2D built(Placed placed) {
        return known.computeIfAbsent(placed, FlatShapes::shape);
    }

    private List<Convex2D> builtParts(Placed placed) {
        return knownParts.computeIfAbsent(
                placed,
                key -> parts(key.form()).stream()
                        .map(part -> part.transformed(pose(key.place())))
                        .toList());
    }
}
