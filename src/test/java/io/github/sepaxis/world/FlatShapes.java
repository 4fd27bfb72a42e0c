package io.github.sepaxis.world;

import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.Hit2D;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.shape.Capsule2D;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.testing.Xyz;
import io.github.sepaxis.world.AnyWorld.Form;
import io.github.sepaxis.world.AnyWorld.Found;
import io.github.sepaxis.world.AnyWorld.Patch;
import io.github.sepaxis.world.AnyWorld.Place;
import io.github.sepaxis.world.AnyWorld.Placed;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Translates between the terms of {@link AnyWorld} and the library's in 2D. */
final class FlatShapes implements AnyWorld.Collider {
    private final Manifold2D manifold = new Manifold2D();
    private final Map<Placed, Convex2D> known = new HashMap<>();

    static Convex2D shape(Form form) {
        Vec2 center = vector(form.center());
        Vec2 half = vector(form.half());
        return switch (form.kind()) {
            case BOX -> ConvexPolygon.rectangle(center, half);
            case HULL ->
                ConvexPolygon.hullOf(List.of(half.negated(), Vec2.UNIT_X, Vec2.UNIT_Y))
                        .translated(center);
            case BALL -> Circle.of(center, half.x());
            case CAPSULE -> Capsule2D.of(center.minus(half), center.plus(half), half.y());
        };
    }

    static Convex2D shape(Placed placed) {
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
                        .toList());
    }

    static Found found(int body, Hit2D hit) {
        return new Found(body, hit.fraction(), plain(hit.point()), plain(hit.surfaceNormal()), hit.startedInside());
    }

    @Override
    public Optional<Patch> manifold(Placed a, Placed b, double margin) {
        return ConvexCollider2D.manifold(built(a), built(b), margin, manifold)
                ? Optional.of(patch(manifold))
                : Optional.empty();
    }

    @Override
    public Optional<Found> raycast(Xyz from, Xyz to, int body, Placed target) {
        return ConvexCollider2D.raycast(vector(from), vector(to), built(target)).map(hit -> found(body, hit));
    }

    @Override
    public Optional<Found> sweep(Placed shape, Xyz motion, int body, Placed target) {
        return ConvexCollider2D.sweep(built(shape), vector(motion), built(target), Vec2.ZERO)
                .map(hit -> found(body, hit));
    }

    @Override
    public boolean contains(Placed shape, Xyz point) {
        return built(shape).contains(vector(point));
    }

    private Convex2D built(Placed placed) {
        return known.computeIfAbsent(placed, FlatShapes::shape);
    }
}
