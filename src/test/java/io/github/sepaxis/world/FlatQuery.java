package io.github.sepaxis.world;

import static io.github.sepaxis.world.FlatShapes.patch;
import static io.github.sepaxis.world.FlatShapes.plain;
import static io.github.sepaxis.world.FlatShapes.shape;
import static io.github.sepaxis.world.FlatShapes.vector;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.math.Aabb2D;
import io.github.sepaxis.planar.contact.MutableClosestPoints2D;
import io.github.sepaxis.planar.contact.MutableTranslation2D;
import io.github.sepaxis.planar.shape.Convex2D;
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

/** {@link WorldQuery2D} as an {@link AnyQuery}. */
final class FlatQuery implements AnyQuery {
    private final WorldQuery2D<Integer> query;
    private final List<Body2D<Integer>> bodies;
    private final MutableBodyHit2D<Integer> hit = new MutableBodyHit2D<>();
    private final MutableClosestPoints2D gap = new MutableClosestPoints2D();
    private final BodyManifoldList2D<Integer> manifolds = new BodyManifoldList2D<>();
    private final MutableTranslation2D push = new MutableTranslation2D();

    FlatQuery(WorldQuery2D<Integer> query, List<Body2D<Integer>> bodies) {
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
                        : query.raycast(from.x(), from.y(), to.x(), to.y(), hit));
    }

    @Override
    public boolean isBlocked(Way way, Xyz from, Xyz to) {
        return way == Way.OBJECTS
                ? query.isBlocked(vector(from), vector(to))
                : query.isBlocked(from.x(), from.y(), to.x(), to.y());
    }

    @Override
    public List<Found> raycastAll(Way way, Xyz from, Xyz to) {
        return listed(
                FlatQuery::found,
                visitor -> way == Way.OBJECTS
                        ? query.raycastAll(vector(from), vector(to), visitor)
                        : query.raycastAll(from.x(), from.y(), to.x(), to.y(), visitor));
    }

    @Override
    public Optional<Struck> sweep(Asker asker, Xyz motion) {
        Xyz at = asker.shape().place().position();
        return struckIf(
                switch (asker.way()) {
                    case OBJECTS -> query.sweep(shape(asker.shape()), vector(motion), hit);
                    case NUMBERS -> query.sweep(shape(asker.turned()), at.x(), at.y(), motion.x(), motion.y(), hit);
                    case BODY -> query.sweep(body(asker), vector(motion), hit);
                    case BODY_AND_NUMBERS -> query.sweep(body(asker), motion.x(), motion.y(), hit);
                });
    }

    @Override
    public boolean isBlocked(Asker asker, Xyz motion) {
        Xyz at = asker.shape().place().position();
        return switch (asker.way()) {
            case OBJECTS -> query.isBlocked(shape(asker.shape()), vector(motion));
            case NUMBERS -> query.isBlocked(shape(asker.turned()), at.x(), at.y(), motion.x(), motion.y());
            case BODY -> query.isBlocked(body(asker), vector(motion));
            case BODY_AND_NUMBERS -> query.isBlocked(body(asker), motion.x(), motion.y());
        };
    }

    @Override
    public List<Found> sweepAll(Asker asker, Xyz motion) {
        Xyz at = asker.shape().place().position();
        return listed(FlatQuery::found, visitor -> switch (asker.way()) {
            case OBJECTS -> query.sweepAll(shape(asker.shape()), vector(motion), visitor);
            case NUMBERS -> query.sweepAll(shape(asker.turned()), at.x(), at.y(), motion.x(), motion.y(), visitor);
            case BODY -> query.sweepAll(body(asker), vector(motion), visitor);
            case BODY_AND_NUMBERS -> query.sweepAll(body(asker), motion.x(), motion.y(), visitor);
        });
    }

    @Override
    public void overlapping(Asker asker, IntConsumer consumer) {
        Xyz at = asker.shape().place().position();
        Function<Body2D<Integer>, Body2D<Integer>> show = body -> {
            consumer.accept(body.owner());
            return body;
        };
        listed(show, visitor -> switch (asker.way()) {
            case OBJECTS -> query.overlapping(shape(asker.shape()), visitor);
            case NUMBERS -> query.overlapping(shape(asker.turned()), at.x(), at.y(), visitor);
            case BODY, BODY_AND_NUMBERS -> query.overlapping(body(asker), visitor);
        });
    }

    @Override
    public List<Integer> overlappingBounds(Xyz min, Xyz max) {
        return listed(
                Body2D<Integer>::owner, visitor -> query.overlapping(Aabb2D.of(vector(min), vector(max)), visitor));
    }

    @Override
    public List<Integer> containing(Way way, Xyz point) {
        return listed(
                Body2D<Integer>::owner,
                visitor -> way == Way.OBJECTS
                        ? query.containing(vector(point), visitor)
                        : query.containing(point.x(), point.y(), visitor));
    }

    @Override
    public Optional<Gap> nearest(Asker asker, double maxDistance) {
        Xyz at = asker.shape().place().position();
        return gapTo(
                switch (asker.way()) {
                    case OBJECTS -> query.nearest(shape(asker.shape()), maxDistance, gap);
                    case NUMBERS -> query.nearest(shape(asker.turned()), at.x(), at.y(), maxDistance, gap);
                    case BODY, BODY_AND_NUMBERS -> query.nearest(body(asker), maxDistance, gap);
                });
    }

    @Override
    public Optional<Gap> nearest(Way way, Xyz point, double maxDistance) {
        return gapTo(
                way == Way.OBJECTS
                        ? query.nearest(vector(point), maxDistance, gap)
                        : query.nearest(point.x(), point.y(), maxDistance, gap));
    }

    @Override
    public List<Touched> manifolds(Asker asker, double margin) {
        Xyz at = asker.shape().place().position();
        boolean isAny = switch (asker.way()) {
            case OBJECTS -> query.manifolds(shape(asker.shape()), margin, manifolds);
            case NUMBERS -> query.manifolds(shape(asker.turned()), at.x(), at.y(), margin, manifolds);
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
            case OBJECTS -> query.pushOut((Convex2D) shape(asker.shape()), push);
            case NUMBERS -> query.pushOut((Convex2D) shape(asker.turned()), at.x(), at.y(), push);
            case BODY, BODY_AND_NUMBERS -> query.pushOut(body(asker), push);
        };
        return isFree ? Optional.of(plain(push.toVec2())) : Optional.empty();
    }

    private Body2D<Integer> body(Asker asker) {
        return bodies.get(asker.body());
    }

    private Optional<Struck> struckIf(boolean isHit) {
        return isHit ? Optional.of(new Struck(found(hit), plain(hit.faceNormal()))) : Optional.empty();
    }

    private Optional<Gap> gapTo(Body2D<Integer> body) {
        return Optional.ofNullable(body)
                .map(found -> new Gap(found.owner(), gap.distance(), plain(gap.pointA()), plain(gap.pointB())));
    }

    private static Found found(MutableBodyHit2D<Integer> hit) {
        Found found = new Found(
                hit.body().owner(),
                hit.part(),
                hit.fraction(),
                new Xyz(hit.pointX(), hit.pointY(), 0),
                new Xyz(hit.surfaceNormalX(), hit.surfaceNormalY(), 0),
                hit.startedInside());
        assertThat(found)
                .isEqualTo(FlatShapes.found(found.body(), hit.toBodyHit().hit()));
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
