package io.github.sepaxis.world;

import static io.github.sepaxis.world.SolidShapes.patch;
import static io.github.sepaxis.world.SolidShapes.plain;
import static io.github.sepaxis.world.SolidShapes.shape;
import static io.github.sepaxis.world.SolidShapes.vector;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.contact.MutableClosestPoints;
import io.github.sepaxis.contact.MutableTranslation;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.testing.Xyz;
import io.github.sepaxis.world.AnyWorld.Found;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** {@link WorldQuery} as an {@link AnyQuery}. */
final class SolidQuery implements AnyQuery {
    private final WorldQuery<Integer> query;
    private final List<Body<Integer>> bodies;
    private final MutableBodyHit<Integer> hit = new MutableBodyHit<>();
    private final MutableClosestPoints gap = new MutableClosestPoints();
    private final BodyManifoldList<Integer> manifolds = new BodyManifoldList<>();
    private final MutableTranslation push = new MutableTranslation();

    SolidQuery(WorldQuery<Integer> query, List<Body<Integer>> bodies) {
        this.query = query;
        this.bodies = bodies;
    }

    @Override
    public void select(long mask, int skip, boolean includeSensors, IntPredicate filter) {
        query.setMask(mask);
        query.setSkip(skip == AnyWorld.NOBODY ? null : bodies.get(skip));
        query.setIncludeSensors(includeSensors);
        query.setFilter(filter == null ? null : body -> filter.test(body.owner()));
    }

    @Override
    public Optional<Struck> raycast(Way way, Xyz from, Xyz to) {
        return struckIf(
                way == Way.OBJECTS
                        ? query.raycast(vector(from), vector(to), hit)
                        : query.raycast(from.x(), from.y(), from.z(), to.x(), to.y(), to.z(), hit));
    }

    @Override
    public boolean isBlocked(Way way, Xyz from, Xyz to) {
        return way == Way.OBJECTS
                ? query.isBlocked(vector(from), vector(to))
                : query.isBlocked(from.x(), from.y(), from.z(), to.x(), to.y(), to.z());
    }

    @Override
    public List<Found> raycastAll(Way way, Xyz from, Xyz to) {
        return listed(
                SolidQuery::found,
                visitor -> way == Way.OBJECTS
                        ? query.raycastAll(vector(from), vector(to), visitor)
                        : query.raycastAll(from.x(), from.y(), from.z(), to.x(), to.y(), to.z(), visitor));
    }

    @Override
    public Optional<Struck> sweep(Asker asker, Xyz motion) {
        Xyz at = asker.shape().place().position();
        return struckIf(
                switch (asker.way()) {
                    case OBJECTS -> query.sweep(shape(asker.shape()), vector(motion), hit);
                    case NUMBERS ->
                        query.sweep(
                                shape(asker.turned()), at.x(), at.y(), at.z(), motion.x(), motion.y(), motion.z(), hit);
                    case BODY -> query.sweep(body(asker), vector(motion), hit);
                    case BODY_AND_NUMBERS -> query.sweep(body(asker), motion.x(), motion.y(), motion.z(), hit);
                });
    }

    @Override
    public boolean isBlocked(Asker asker, Xyz motion) {
        Xyz at = asker.shape().place().position();
        return switch (asker.way()) {
            case OBJECTS -> query.isBlocked(shape(asker.shape()), vector(motion));
            case NUMBERS ->
                query.isBlocked(shape(asker.turned()), at.x(), at.y(), at.z(), motion.x(), motion.y(), motion.z());
            case BODY -> query.isBlocked(body(asker), vector(motion));
            case BODY_AND_NUMBERS -> query.isBlocked(body(asker), motion.x(), motion.y(), motion.z());
        };
    }

    @Override
    public List<Found> sweepAll(Asker asker, Xyz motion) {
        Xyz at = asker.shape().place().position();
        return listed(SolidQuery::found, visitor -> switch (asker.way()) {
            case OBJECTS -> query.sweepAll(shape(asker.shape()), vector(motion), visitor);
            case NUMBERS ->
                query.sweepAll(
                        shape(asker.turned()), at.x(), at.y(), at.z(), motion.x(), motion.y(), motion.z(), visitor);
            case BODY -> query.sweepAll(body(asker), vector(motion), visitor);
            case BODY_AND_NUMBERS -> query.sweepAll(body(asker), motion.x(), motion.y(), motion.z(), visitor);
        });
    }

    @Override
    public void overlapping(Asker asker, IntConsumer consumer) {
        Xyz at = asker.shape().place().position();
        Function<Body<Integer>, Body<Integer>> show = body -> {
            consumer.accept(body.owner());
            return body;
        };
        listed(show, visitor -> switch (asker.way()) {
            case OBJECTS -> query.overlapping(shape(asker.shape()), visitor);
            case NUMBERS -> query.overlapping(shape(asker.turned()), at.x(), at.y(), at.z(), visitor);
            case BODY, BODY_AND_NUMBERS -> query.overlapping(body(asker), visitor);
        });
    }

    @Override
    public List<Integer> overlappingBounds(Xyz min, Xyz max) {
        return listed(Body<Integer>::owner, visitor -> query.overlapping(Aabb.of(vector(min), vector(max)), visitor));
    }

    @Override
    public List<Integer> containing(Way way, Xyz point) {
        return listed(
                Body<Integer>::owner,
                visitor -> way == Way.OBJECTS
                        ? query.containing(vector(point), visitor)
                        : query.containing(point.x(), point.y(), point.z(), visitor));
    }

    @Override
    public Optional<Gap> nearest(Asker asker, double maxDistance) {
        Xyz at = asker.shape().place().position();
        return gapTo(
                switch (asker.way()) {
                    case OBJECTS -> query.nearest(shape(asker.shape()), maxDistance, gap);
                    case NUMBERS -> query.nearest(shape(asker.turned()), at.x(), at.y(), at.z(), maxDistance, gap);
                    case BODY, BODY_AND_NUMBERS -> query.nearest(body(asker), maxDistance, gap);
                });
    }

    @Override
    public Optional<Gap> nearest(Way way, Xyz point, double maxDistance) {
        return gapTo(
                way == Way.OBJECTS
                        ? query.nearest(vector(point), maxDistance, gap)
                        : query.nearest(point.x(), point.y(), point.z(), maxDistance, gap));
    }

    @Override
    public List<Touched> manifolds(Asker asker, double margin) {
        Xyz at = asker.shape().place().position();
        boolean isAny = switch (asker.way()) {
            case OBJECTS -> query.manifolds(shape(asker.shape()), margin, manifolds);
            case NUMBERS -> query.manifolds(shape(asker.turned()), at.x(), at.y(), at.z(), margin, manifolds);
            case BODY, BODY_AND_NUMBERS -> query.manifolds(body(asker), margin, manifolds);
        };
        assertThat(isAny).isNotEqualTo(manifolds.isEmpty());
        return IntStream.range(0, manifolds.size())
                .mapToObj(i ->
                        new Touched(manifolds.body(i).owner(), patch(manifolds.get(i)), plain(manifolds.faceNormal(i))))
                .toList();
    }

    @Override
    public Optional<Xyz> pushOut(Asker asker) {
        Xyz at = asker.shape().place().position();
        boolean isFree = switch (asker.way()) {
            case OBJECTS -> query.pushOut((Convex) shape(asker.shape()), push);
            case NUMBERS -> query.pushOut((Convex) shape(asker.turned()), at.x(), at.y(), at.z(), push);
            case BODY, BODY_AND_NUMBERS -> query.pushOut(body(asker), push);
        };
        return isFree ? Optional.of(plain(push.toVec3())) : Optional.empty();
    }

    private Body<Integer> body(Asker asker) {
        return bodies.get(asker.body());
    }

    private Optional<Struck> struckIf(boolean isHit) {
        return isHit ? Optional.of(new Struck(found(hit), plain(hit.faceNormal()))) : Optional.empty();
    }

    private Optional<Gap> gapTo(Body<Integer> body) {
        return Optional.ofNullable(body)
                .map(found -> new Gap(found.owner(), gap.distance(), plain(gap.pointA()), plain(gap.pointB())));
    }

    private static Found found(MutableBodyHit<Integer> hit) {
        Found found = new Found(
                hit.body().owner(),
                hit.part(),
                hit.fraction(),
                new Xyz(hit.pointX(), hit.pointY(), hit.pointZ()),
                new Xyz(hit.surfaceNormalX(), hit.surfaceNormalY(), hit.surfaceNormalZ()),
                hit.startedInside());
        assertThat(found)
                .isEqualTo(SolidShapes.found(found.body(), hit.toBodyHit().hit()));
        assertThat(List.of(plain(hit.point()), plain(hit.surfaceNormal())))
                .containsExactly(found.point(), found.normal());
        return found;
    }

    private static <V, R> List<R> listed(Function<V, R> reader, ToIntFunction<Consumer<V>> visit) {
        List<R> results = new ArrayList<>();
        assertThat(visit.applyAsInt(visited -> results.add(reader.apply(visited))))
                .isEqualTo(results.size());
        return results;
    }
}
