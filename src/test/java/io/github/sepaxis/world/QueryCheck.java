package io.github.sepaxis.world;

import static io.github.sepaxis.world.WorldModel.SLACK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Xyz;
import io.github.sepaxis.world.AnyQuery.Asker;
import io.github.sepaxis.world.AnyQuery.Gap;
import io.github.sepaxis.world.AnyQuery.Struck;
import io.github.sepaxis.world.AnyQuery.Touched;
import io.github.sepaxis.world.AnyQuery.Way;
import io.github.sepaxis.world.AnyWorld.Filter;
import io.github.sepaxis.world.AnyWorld.Form;
import io.github.sepaxis.world.AnyWorld.Found;
import io.github.sepaxis.world.AnyWorld.Kind;
import io.github.sepaxis.world.AnyWorld.PartHit;
import io.github.sepaxis.world.AnyWorld.Place;
import io.github.sepaxis.world.AnyWorld.Placed;
import io.github.sepaxis.world.WorldModel.Entry;
import io.github.sepaxis.world.WorldModel.Situation;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Asks a world every kind of question once, at random, and holds each answer against trying every body. */
record QueryCheck(
        AnyWorld world,
        AnyQuery query,
        AnyWorld.Collider collider,
        List<Entry> entries,
        Set<Situation> situations,
        Draw draw,
        double reach) {

    void run() {
        Filter filter = new Filter(draw.coin() ? -1 : WorldModel.bits(draw), draw.coin() ? AnyWorld.NOBODY : anyBody());
        List<Entry> seen = those(entries, entry -> entry.id != filter.skip() && (entry.category & filter.mask()) != 0);
        checkWorld(filter, seen);

        boolean includesSensors = draw.coin(), hasFilter = draw.coin();
        query.select(filter.mask(), filter.skip(), includesSensors, hasFilter ? body -> body % 4 != 0 : null);
        List<Entry> selected =
                those(seen, entry -> (includesSensors || !entry.sensor) && !(hasFilter && entry.id % 4 == 0));
        checkRaysAndPoints(draw.coin() ? Way.OBJECTS : Way.NUMBERS, selected);

        Asker asker = anyAsker();
        List<Entry> others = those(selected, entry -> entry.id != asker.body());
        checkSweeps(asker, others);
        checkProximity(asker, others);
        checkContacts(asker, those(others, entry -> !entry.sensor));
    }

    private void checkWorld(Filter filter, List<Entry> seen) {
        Xyz from = draw.within(2 * reach), to = draw.within(reach), motion = to.minus(from);
        Form form = Form.any(draw);
        Placed probe = new Placed(form, Place.any(draw, reach));
        Placed swept = new Placed(form, new Place(from, draw.turn(), draw.angle()));

        List<PartHit> alongRay = alongRay(from, to, seen);
        assertAllHits("raycastAll", world.raycastAll(from, to, filter), alongRay);
        assertNearest("raycast", world.raycast(from, to, filter), alongRay);
        assertNearest("sweep", world.sweep(swept, motion, filter), alongSweep(swept, motion, seen));
        assertThat(world.overlapping(probe, filter)).as("overlapping").isEqualTo(overlapped(probe, seen));
        assertThat(world.containing(to, filter)).as("containing").isEqualTo(containing(to, seen));
    }

    private void checkRaysAndPoints(Way way, List<Entry> seen) {
        Xyz from = draw.within(2 * reach), to = draw.within(reach), half = draw.each(0, 2 * reach);

        List<PartHit> alongRay = alongRay(from, to, seen);
        assertNearest("raycast", query.raycast(way, from, to).map(Struck::found), alongRay);
        assertThat(query.isBlocked(way, from, to)).isEqualTo(!alongRay.isEmpty());
        assertAllHits("raycastAll", query.raycastAll(way, from, to), alongRay);
        assertThat(query.containing(way, to)).as("containing").isEqualTo(containing(to, seen));
        assertThat(query.overlappingBounds(from.minus(half), from.plus(half)))
                .as("overlapping bounds")
                .isEqualTo(overlapped(new Placed(Form.box(from, half), Place.ORIGIN), seen));
        Placed point = new Placed(Form.ball(0), Place.ORIGIN.movedBy(from));
        assertGap(query.nearest(way, from, Double.POSITIVE_INFINITY), point, Double.POSITIVE_INFINITY, seen);
    }

    private void checkSweeps(Asker asker, List<Entry> seen) {
        Xyz motion = draw.within(reach).minus(asker.shape().place().position());

        List<PartHit> hits = alongSweep(asker.shape(), motion, seen);
        assertNearest("sweep", query.sweep(asker, motion).map(Struck::found), hits);
        assertThat(query.isBlocked(asker, motion)).isEqualTo(!hits.isEmpty());
        assertAllHits("sweepAll", query.sweepAll(asker, motion), hits);
    }

    private void checkProximity(Asker asker, List<Entry> seen) {
        double maxDistance = draw.magnitude(0.1, 10);

        assertThat(query.overlapping(asker)).as("overlapping").isEqualTo(overlapped(asker.shape(), seen));
        assertGap(query.nearest(asker, maxDistance), asker.shape(), maxDistance, seen);
    }

    /**
     * Ghosts are left out, so not every body that is near need have a manifold. {@link QuerySeamsTest} checks which do.
     */
    private void checkContacts(Asker asker, List<Entry> solid) {
        double margin = draw.coin() ? 0 : 0.2;
        List<Integer> near = ids(solid, entry -> collider.distance(asker.shape(), entry.placed()) <= margin);

        List<Touched> touched = query.manifolds(asker, margin);
        assertThat(touched.isEmpty()).as("manifolds on %s", near).isEqualTo(near.isEmpty());
        assertThat(near).containsAll(touched.stream().map(Touched::body).toList());

        Kind kind = asker.shape().form().kind();
        Optional<Xyz> push = kind == Kind.COMPOUND || kind == Kind.SURFACE ? Optional.empty() : query.pushOut(asker);
        if (push.isPresent()) {
            Placed pushed =
                    new Placed(asker.shape().form(), asker.shape().place().movedBy(push.get()));
            assertThat(ids(solid, entry -> collider.penetration(pushed, entry.placed()) > SLACK))
                    .isEmpty();
            assertThat(push.get().length() > 0)
                    .isEqualTo(!overlapped(asker.shape(), solid).isEmpty());
            note(Situation.SHAPE_IS_PUSHED_OUT, push.get().length() > 0);
        }
    }

    private void assertGap(Optional<Gap> actual, Placed shape, double maxDistance, List<Entry> seen) {
        Optional<Entry> nearest = those(seen, entry -> collider.distance(shape, entry.placed()) <= maxDistance).stream()
                .min(Comparator.<Entry>comparingDouble(entry -> collider.distance(shape, entry.placed()))
                        .thenComparingInt(entry -> entry.id));
        assertThat(actual.map(Gap::body)).as("nearest").isEqualTo(nearest.map(entry -> entry.id));
        actual.ifPresent(gap -> {
            assertThat(List.of(gap.distance(), gap.onBody().minus(gap.onAsker()).length()))
                    .allSatisfy(distance -> assertThat(distance)
                            .isCloseTo(
                                    collider.distance(
                                            shape, nearest.orElseThrow().placed()),
                                    within(SLACK)));
            note(Situation.NEAREST_IS_APART, gap.distance() > 0);
        });
    }

    private int anyBody() {
        return entries.isEmpty() ? AnyWorld.NOBODY : entries.get(draw.below(entries.size())).id;
    }

    private Asker anyAsker() {
        Way way = List.of(Way.values()).get(draw.below(entries.isEmpty() ? 2 : 4));
        if (way == Way.OBJECTS || way == Way.NUMBERS) {
            return new Asker(way, new Placed(Form.any(draw), Place.any(draw, 1.5 * reach)), AnyWorld.NOBODY);
        }
        Entry entry = entries.get(draw.below(entries.size()));
        return new Asker(way, entry.placed(), entry.id);
    }

    private List<PartHit> alongRay(Xyz from, Xyz to, List<Entry> seen) {
        List<PartHit> hits = bestFirst(seen, entry -> collider.raycast(from, to, entry.id, entry.placed()));
        situations.add(hits.isEmpty() ? Situation.RAY_MISSES : Situation.RAY_HITS);
        return hits;
    }

    private List<PartHit> alongSweep(Placed shape, Xyz motion, List<Entry> seen) {
        List<PartHit> hits = bestFirst(seen, entry -> collider.sweep(shape, motion, entry.id, entry.placed()));
        situations.add(hits.isEmpty() ? Situation.SWEEP_MISSES : Situation.SWEEP_HITS);
        return hits;
    }

    private List<Integer> overlapped(Placed shape, List<Entry> seen) {
        List<Integer> found = ids(seen, entry -> collider.intersects(shape, entry.placed()));
        note(Situation.SHAPE_OVERLAPS, !found.isEmpty());
        return found;
    }

    private List<Integer> containing(Xyz point, List<Entry> seen) {
        List<Integer> found = ids(seen, entry -> collider.contains(entry.placed(), point));
        note(Situation.POINT_IS_CONTAINED, !found.isEmpty());
        return found;
    }

    private void note(Situation situation, boolean hasHappened) {
        if (hasHappened) {
            situations.add(situation);
        }
    }

    private static List<Entry> those(List<Entry> among, Predicate<Entry> test) {
        return among.stream().filter(test).toList();
    }

    private static List<Integer> ids(List<Entry> among, Predicate<Entry> test) {
        return those(among, test).stream().map(entry -> entry.id).toList();
    }

    /** Nearest first, and of those that start inside, the deepest first. */
    private static List<PartHit> bestFirst(List<Entry> among, Function<Entry, List<PartHit>> cast) {
        return among.stream()
                .flatMap(entry -> cast.apply(entry).stream())
                .sorted(Comparator.<PartHit>comparingDouble(hit -> hit.found().fraction())
                        .thenComparingDouble(hit -> -hit.depth()))
                .toList();
    }

    private static void assertAllHits(String query, List<Found> actual, List<PartHit> bestFirst) {
        List<Integer> bodies = bestFirst.stream()
                .map(PartHit::found)
                .sorted(Comparator.comparingDouble(Found::fraction).thenComparingInt(Found::body))
                .map(Found::body)
                .distinct()
                .toList();
        assertThat(actual.stream().map(Found::body).toList()).as(query).isEqualTo(bodies);
        for (Found got : actual) {
            assertNearest(
                    query,
                    Optional.of(got),
                    bestFirst.stream()
                            .filter(hit -> hit.found().body() == got.body())
                            .toList());
        }
    }

    /** Parts that share an edge or a corner tie on it, and then any of them will do. */
    private static void assertNearest(String query, Optional<Found> actual, List<PartHit> bestFirst) {
        assertThat(actual.isEmpty())
                .as("%s gave %s for %s", query, actual, bestFirst)
                .isEqualTo(bestFirst.isEmpty());
        actual.ifPresent(got -> assertThat(bestFirst)
                .as("%s gave %s", query, got)
                .anyMatch(hit -> ties(hit, bestFirst.get(0)) && isSame(got, hit.found())));
    }

    private static boolean ties(PartHit a, PartHit b) {
        return Math.abs(a.found().fraction() - b.found().fraction()) + Math.abs(a.depth() - b.depth()) < SLACK;
    }

    private static boolean isSame(Found got, Found wanted) {
        double error = Math.abs(got.fraction() - wanted.fraction())
                + got.point().minus(wanted.point()).length()
                + got.normal().minus(wanted.normal()).length();
        return error < SLACK
                && got.body() == wanted.body()
                && got.part() == wanted.part()
                && got.startedInside() == wanted.startedInside();
    }
}
