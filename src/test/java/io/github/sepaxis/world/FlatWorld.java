package io.github.sepaxis.world;

import static io.github.sepaxis.world.FlatShapes.patch;
import static io.github.sepaxis.world.FlatShapes.plain;
import static io.github.sepaxis.world.FlatShapes.pose;
import static io.github.sepaxis.world.FlatShapes.shape;
import static io.github.sepaxis.world.FlatShapes.vector;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.testing.Xyz;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.stream.DoubleStream;

/** {@link CollisionWorld2D} as an {@link AnyWorld}. */
final class FlatWorld implements AnyWorld {
    private final CollisionWorld2D<Integer> world;
    private final List<Body2D<Integer>> bodies = new ArrayList<>();

    FlatWorld(double margin) {
        world = new CollisionWorld2D<>(margin);
    }

    @Override
    public int add(Form form, boolean isStatic) {
        int body = bodies.size();
        bodies.add(isStatic ? world.addStatic(shape(form), body) : world.add(shape(form), body));
        return body;
    }

    @Override
    public void remove(int body) {
        world.remove(bodies.get(body));
    }

    @Override
    public void setPose(int body, Place place) {
        bodies.get(body).setPose(pose(place));
    }

    @Override
    public void setPoseFromPrimitives(int body, Place place) {
        Xyz at = place.position();
        bodies.get(body).setPose(at.x(), at.y(), place.radians());
    }

    @Override
    public void setPosition(int body, Xyz position) {
        bodies.get(body).setPosition(position.x(), position.y());
    }

    @Override
    public void setPoses(List<Integer> moved, List<Place> places) {
        double[] poses = places.stream()
                .flatMapToDouble(place ->
                        DoubleStream.of(place.position().x(), place.position().y(), place.radians()))
                .toArray();
        world.setPoses(moved.stream().map(bodies::get).toList(), poses);
    }

    @Override
    public Saved snapshot(Saved reuse) {
        return new Saved(reuse == null ? world.snapshot() : world.snapshot(reuse.snapshot()), List.copyOf(bodies));
    }

    @Override
    @SuppressWarnings("unchecked")
    public void restore(Saved saved) {
        world.restore(saved.snapshot());
        bodies.clear();
        bodies.addAll((List<Body2D<Integer>>) saved.bodies());
        assertThat(bodies).as("the same objects").containsAll(world.bodies());
    }

    @Override
    public AnyQuery newQuery() {
        return new FlatQuery(world.newQuery(), bodies);
    }

    @Override
    public void setShape(int body, Form form) {
        bodies.get(body).setShape(shape(form));
    }

    @Override
    public void setFilter(int body, long category, long mask) {
        bodies.get(body).setFilter(category, mask);
    }

    @Override
    public void setSensor(int body, boolean sensor) {
        bodies.get(body).setSensor(sensor);
    }

    @Override
    public void setSeamless(boolean seamless) {
        world.setSeamless(seamless);
    }

    @Override
    public boolean isSeamless() {
        return world.isSeamless();
    }

    @Override
    public void setSeamTolerance(double tolerance) {
        world.setSeamTolerance(tolerance);
    }

    @Override
    public double seamTolerance() {
        return world.seamTolerance();
    }

    @Override
    public int bodyCount() {
        return world.bodyCount();
    }

    @Override
    public List<Integer> bodies() {
        return world.bodies().stream().map(Body2D::owner).toList();
    }

    @Override
    public void step(Listener listener) {
        world.step(forwardingTo(listener));
    }

    @Override
    public void step(Listener listener, Executor executor, int parallelism) {
        world.step(forwardingTo(listener), executor, parallelism);
    }

    @Override
    public Optional<Found> raycast(Xyz from, Xyz to, Filter filter) {
        return (filter.equals(Filter.NONE)
                        ? world.raycast(vector(from), vector(to))
                        : world.raycast(vector(from), vector(to), filter.mask(), skipped(filter)))
                .map(FlatWorld::found);
    }

    @Override
    public List<Found> raycastAll(Xyz from, Xyz to, Filter filter) {
        List<BodyHit2D<Integer>> hits = filter.equals(Filter.NONE)
                ? world.raycastAll(vector(from), vector(to))
                : world.raycastAll(vector(from), vector(to), filter.mask(), skipped(filter));
        return hits.stream().map(FlatWorld::found).toList();
    }

    @Override
    public Optional<Found> sweep(Placed shape, Xyz motion, Filter filter) {
        return (filter.equals(Filter.NONE)
                        ? world.sweep(shape(shape), vector(motion))
                        : world.sweep(shape(shape), vector(motion), filter.mask(), skipped(filter)))
                .map(FlatWorld::found);
    }

    @Override
    public List<Integer> overlapping(Placed shape, Filter filter) {
        return owners(
                filter.equals(Filter.NONE)
                        ? world.overlapping(shape(shape))
                        : world.overlapping(shape(shape), filter.mask(), skipped(filter)));
    }

    @Override
    public List<Integer> containing(Xyz point, Filter filter) {
        return owners(
                filter.equals(Filter.NONE)
                        ? world.containing(vector(point))
                        : world.containing(vector(point), filter.mask(), skipped(filter)));
    }

    private Body2D<Integer> skipped(Filter filter) {
        return filter.skip() == NOBODY ? null : bodies.get(filter.skip());
    }

    private static List<Integer> owners(List<Body2D<Integer>> found) {
        return found.stream().map(Body2D::owner).toList();
    }

    private static Found found(BodyHit2D<Integer> hit) {
        Found found = new Found(
                hit.body().owner(),
                hit.part(),
                hit.fraction(),
                plain(hit.point()),
                plain(hit.surfaceNormal()),
                hit.startedInside());
        assertThat(found).as("the shortcuts of a hit").isEqualTo(FlatShapes.found(found.body(), hit.hit()));
        return found;
    }

    private static ContactListener2D<Integer> forwardingTo(Listener listener) {
        return ContactListener2D.of(
                (a, b) -> listener.on(new Event(EventKind.ENTER, a.owner(), b.owner(), null)),
                (a, b, manifold) -> listener.on(new Event(EventKind.CONTACT, a.owner(), b.owner(), patch(manifold))),
                (a, b) -> listener.on(new Event(EventKind.EXIT, a.owner(), b.owner(), null)));
    }
}
