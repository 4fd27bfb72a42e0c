package io.github.sepaxis.world;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Xyz;
import io.github.sepaxis.world.AnyWorld.Filter;
import io.github.sepaxis.world.AnyWorld.Form;
import io.github.sepaxis.world.AnyWorld.Found;
import io.github.sepaxis.world.AnyWorld.Patch;
import io.github.sepaxis.world.AnyWorld.Place;
import io.github.sepaxis.world.AnyWorld.Placed;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** A world beside a plain list of its bodies, which answers every question by trying each body or each pair. */
final class WorldModel {
    /** The world may round a placement otherwise than {@code transformed}, and iterative casts magnify that. */
    static final double SLACK = 1e-6;

    private static final long[] BITS = {1, 2, Long.MIN_VALUE, 1L << 40, 3, -1, -2, 0};

    enum Change {
        ADD,
        NUDGE,
        NUDGE_ALL,
        TURN,
        TELEPORT,
        RESHAPE,
        REFILTER,
        TOGGLE_SENSOR,
        REMOVE
    }

    /** What a history must run into now and then, for the comparison with the world to mean anything. */
    enum Situation {
        SOLIDS_TOUCH,
        SENSOR_TOUCHES,
        ENTER_EVENT,
        CONTACT_EVENT,
        EXIT_EVENT,
        LISTENER_THROWS,
        EVENT_OF_AN_EARLIER_STEP,
        RAY_HITS,
        RAY_MISSES,
        SWEEP_HITS,
        SWEEP_MISSES,
        SHAPE_OVERLAPS,
        POINT_IS_CONTAINED
    }

    record Pair(int a, int b) {}

    record Touch(Patch patch, boolean sensor) {}

    private static final class Entry {
        int id;
        Form form;
        Place place = Place.ORIGIN;
        long category = 1;
        long mask = -1;
        boolean isStatic;
        boolean sensor;

        Placed placed() {
            return new Placed(form, place);
        }
    }

    final AnyWorld world;
    final Set<Situation> situations = EnumSet.noneOf(Situation.class);
    final Set<Change> changes = EnumSet.noneOf(Change.class);

    private final AnyWorld.Collider collider;
    private final double margin;
    private final double reach;
    private final List<Entry> entries = new ArrayList<>();

    WorldModel(Space space, double margin) {
        this(space, margin, space == Space.SOLID ? 2.5 : 4);
    }

    /** Bodies are placed up to {@code reach} from the origin. */
    WorldModel(Space space, double margin, double reach) {
        this.world = space.newWorld(margin);
        this.collider = space.collider();
        this.margin = margin;
        this.reach = reach;
    }

    void apply(Change change, Draw draw) {
        if (entries.isEmpty()) {
            add(draw);
            return;
        }
        Entry entry = entries.get(draw.below(entries.size()));
        changes.add(change);
        switch (change) {
            case ADD -> add(draw);
            case NUDGE -> nudge(entry, draw);
            case NUDGE_ALL -> entries.forEach(each -> nudge(each, draw));
            case TURN -> place(entry, new Place(entry.place.position(), draw.turn(), draw.angle()), draw);
            case TELEPORT -> place(entry, Place.any(draw, draw.below(5) == 0 ? 1000 : reach), draw);
            case RESHAPE -> {
                entry.form = Form.any(draw);
                world.setShape(entry.id, entry.form);
            }
            case REFILTER -> {
                entry.category = bits(draw);
                entry.mask = draw.coin() ? -1 : bits(draw);
                world.setFilter(entry.id, entry.category, entry.mask);
            }
            case TOGGLE_SENSOR -> {
                entry.sensor = !entry.sensor;
                world.setSensor(entry.id, entry.sensor);
            }
            case REMOVE -> {
                entries.remove(entry);
                world.remove(entry.id);
            }
        }
        assertThat(world.bodyCount()).isEqualTo(entries.size());
    }

    Map<Pair, Touch> touching() {
        Map<Pair, Touch> touching = new LinkedHashMap<>();
        for (Entry a : entries) {
            for (Entry b : entries) {
                if (a.id < b.id
                        && !(a.isStatic && b.isStatic)
                        && (a.mask & b.category) != 0
                        && (b.mask & a.category) != 0) {
                    boolean sensor = a.sensor || b.sensor;
                    collider.manifold(a.placed(), b.placed(), sensor ? 0 : margin)
                            .ifPresent(patch -> touching.put(new Pair(a.id, b.id), new Touch(patch, sensor)));
                }
            }
        }
        touching.values()
                .forEach(touch -> situations.add(touch.sensor() ? Situation.SENSOR_TOUCHES : Situation.SOLIDS_TOUCH));
        return touching;
    }

    void checkQueries(Draw draw) {
        assertThat(world.bodies()).as("bodies").isEqualTo(ids(entries, entry -> true));
        int skip = entries.isEmpty() || draw.coin() ? AnyWorld.NOBODY : entries.get(draw.below(entries.size())).id;
        Filter filter = new Filter(draw.coin() ? -1 : bits(draw), skip);
        List<Entry> seen = entries.stream()
                .filter(entry -> entry.id != skip && (entry.category & filter.mask()) != 0)
                .toList();
        Xyz from = draw.within(2 * reach);
        Xyz to = draw.within(reach);
        Xyz motion = to.minus(from);
        Form form = Form.any(draw);
        Placed probe = new Placed(form, Place.any(draw, reach));
        Placed swept = new Placed(form, new Place(from, draw.turn(), draw.angle()));

        List<Found> alongRay = nearestFirst(seen.stream()
                .map(entry -> collider.raycast(from, to, entry.id, entry.placed()))
                .toList());
        List<Found> alongSweep = nearestFirst(seen.stream()
                .map(entry -> collider.sweep(swept, motion, entry.id, entry.placed()))
                .toList());

        List<Integer> overlapped =
                ids(seen, entry -> collider.manifold(probe, entry.placed(), 0).isPresent());
        List<Integer> containing = ids(seen, entry -> collider.contains(entry.placed(), to));
        situations.add(alongRay.isEmpty() ? Situation.RAY_MISSES : Situation.RAY_HITS);
        situations.add(alongSweep.isEmpty() ? Situation.SWEEP_MISSES : Situation.SWEEP_HITS);
        if (!overlapped.isEmpty()) {
            situations.add(Situation.SHAPE_OVERLAPS);
        }
        if (!containing.isEmpty()) {
            situations.add(Situation.POINT_IS_CONTAINED);
        }

        assertHits("raycastAll", world.raycastAll(from, to, filter), alongRay);
        assertHits(
                "raycast",
                world.raycast(from, to, filter).stream().toList(),
                alongRay.stream().limit(1).toList());
        assertHits(
                "sweep",
                world.sweep(swept, motion, filter).stream().toList(),
                alongSweep.stream().limit(1).toList());
        assertThat(world.overlapping(probe, filter)).as("overlapping").isEqualTo(overlapped);
        assertThat(world.containing(to, filter)).as("containing").isEqualTo(containing);
    }

    private void add(Draw draw) {
        Entry entry = new Entry();
        entry.form = Form.any(draw);
        entry.isStatic = draw.below(4) == 0;
        entry.id = world.add(entry.form, entry.isStatic);
        entries.add(entry);
        place(entry, Place.any(draw, reach), draw);
    }

    /** From far less than any padding of the bounds to far more. */
    private void nudge(Entry entry, Draw draw) {
        place(entry, entry.place.movedBy(draw.within(draw.magnitude(1e-2, 1))), draw);
    }

    private void place(Entry entry, Place place, Draw draw) {
        entry.place = place;
        if (draw.coin()) {
            world.setPose(entry.id, place);
        } else {
            world.setPoseFromPrimitives(entry.id, place);
        }
    }

    private static long bits(Draw draw) {
        return BITS[draw.below(BITS.length)];
    }

    private static List<Integer> ids(List<Entry> among, Predicate<Entry> test) {
        return among.stream().filter(test).map(entry -> entry.id).toList();
    }

    private static List<Found> nearestFirst(List<Optional<Found>> hits) {
        return hits.stream()
                .flatMap(Optional::stream)
                .sorted(Comparator.comparingDouble(Found::fraction))
                .toList();
    }

    private static void assertHits(String query, List<Found> actual, List<Found> expected) {
        assertThat(actual.stream().map(Found::body).toList())
                .as(query)
                .isEqualTo(expected.stream().map(Found::body).toList());
        for (int i = 0; i < actual.size(); i++) {
            Found got = actual.get(i);
            Found wanted = expected.get(i);
            double error = Math.abs(got.fraction() - wanted.fraction())
                    + got.point().minus(wanted.point()).length()
                    + got.normal().minus(wanted.normal()).length();
            assertThat(error).as("%s gave %s for %s", query, got, wanted).isLessThan(SLACK);
            assertThat(got.startedInside()).as("%s started inside", query).isEqualTo(wanted.startedInside());
        }
    }
}
