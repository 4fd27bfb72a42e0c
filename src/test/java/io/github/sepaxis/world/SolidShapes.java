package io.github.sepaxis.world;

import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Sphere;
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

/** Translates between the terms of {@link AnyWorld} and the library's in 3D. */
final class SolidShapes implements AnyWorld.Collider {
    private final Manifold manifold = new Manifold();
    private final Map<Placed, Convex> known = new HashMap<>();

    static Convex shape(Form form) {
        Vec3 center = vector(form.center());
        Vec3 half = vector(form.half());
        return switch (form.kind()) {
            case BOX -> OrientedBox.of(center, Mat3.IDENTITY, half);
            case HULL ->
                ConvexHull.of(List.of(half.negated(), Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z))
                        .translated(center);
            case BALL -> Sphere.of(center, half.x());
            case CAPSULE -> Capsule.of(center.minus(half), center.plus(half), half.y());
        };
    }

    static Convex shape(Placed placed) {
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
                        .toList());
    }

    static Found found(int body, Hit hit) {
        return new Found(body, hit.fraction(), plain(hit.point()), plain(hit.surfaceNormal()), hit.startedInside());
    }

    @Override
    public Optional<Patch> manifold(Placed a, Placed b, double margin) {
        return ConvexCollider.manifold(built(a), built(b), margin, manifold)
                ? Optional.of(patch(manifold))
                : Optional.empty();
    }

    @Override
    public Optional<Found> raycast(Xyz from, Xyz to, int body, Placed target) {
        return ConvexCollider.raycast(vector(from), vector(to), built(target)).map(hit -> found(body, hit));
    }

    @Override
    public Optional<Found> sweep(Placed shape, Xyz motion, int body, Placed target) {
        return ConvexCollider.sweep(built(shape), vector(motion), built(target), Vec3.ZERO)
                .map(hit -> found(body, hit));
    }

    @Override
    public boolean contains(Placed shape, Xyz point) {
        return built(shape).contains(vector(point));
    }

    private Convex built(Placed placed) {
        return known.computeIfAbsent(placed, SolidShapes::shape);
    }
}
