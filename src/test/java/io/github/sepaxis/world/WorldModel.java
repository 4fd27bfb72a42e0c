package io.github.sepaxis.world;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.world.AnyWorld.Form;
import io.github.sepaxis.world.AnyWorld.Patch;
import io.github.sepaxis.world.AnyWorld.Place;
import io.github.sepaxis.world.AnyWorld.Placed;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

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
        TOGGLE_SEAMLESS,
        REMOVE
    }

    /** What a history must run into now and then, for the comparison with the world to mean anything. */
    enum Situation {
        SOLIDS_TOUCH,
        SENSOR_TOUCHES,
        PAIR_HAS_SEVERAL_MANIFOLDS,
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
        POINT_IS_CONTAINED,
        NEAREST_IS_APART,
        SHAPE_IS_PUSHED_OUT,
        WORLD_IS_RESTORED
    }

    record Pair(int a, int b) {}

    /** A pair with a sensor has no patches. */
    record Touch(List<Patch> patches, boolean sensor) {}

    record Moment(AnyWorld.Saved saved, List<Entry> entries, boolean isSeamless) {}

    static final class Entry {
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

        Entry copy() {
            Entry copy = new Entry();
            copy.id = id;
            copy.form = form;
            copy.place = place;
            copy.category = category;
            copy.mask = mask;
            copy.isStatic = isStatic;
            copy.sensor = sensor;
            return copy;
        }
    }

    final AnyWorld world;
    final Set<Situation> situations = EnumSet.noneOf(Situation.class);
    final Set<Change> changes = EnumSet.noneOf(Change.class);

    private final AnyWorld.Collider collider;
    private final AnyQuery query;
    private final Space space;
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
        this.query = world.newQuery();
        this.space = space;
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
            case NUDGE_ALL -> nudgeAll(draw);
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
            case TOGGLE_SEAMLESS -> world.setSeamless(!world.isSeamless());
            case REMOVE -> {
                entries.remove(entry);
                world.remove(entry.id);
            }
        }
        assertThat(world.bodyCount()).isEqualTo(entries.size());
    }

    Map<Pair, Touch> touching() {
        Map<Pair, Touch> touching = new LinkedHashMap<>();
        Map<Pair, List<Patch>> onLevel = world.isSeamless() ? contactsOfNewSeamlessWorld() : Map.of();
        for (Entry a : entries) {
            for (Entry b : entries) {
                if (a.id < b.id
                        && !(a.isStatic && b.isStatic)
                        && (a.mask & b.category) != 0
                        && (b.mask & a.category) != 0) {
                    boolean sensor = a.sensor || b.sensor;
                    Pair pair = new Pair(a.id, b.id);
                    List<Patch> own = sensor ? List.of() : collider.manifolds(a.placed(), b.placed(), margin);
                    if (sensor ? collider.intersects(a.placed(), b.placed()) : !own.isEmpty()) {
                        boolean isOnLevel = world.isSeamless() && (a.isStatic || b.isStatic);
                        touching.put(pair, new Touch(isOnLevel ? onLevel.getOrDefault(pair, List.of()) : own, sensor));
                    }
                    if (own.size() > 1) {
                        situations.add(Situation.PAIR_HAS_SEVERAL_MANIFOLDS);
                    }
                }
            }
        }
        touching.values()
                .forEach(touch -> situations.add(touch.sensor() ? Situation.SENSOR_TOUCHES : Situation.SOLIDS_TOUCH));
        return touching;
    }

    /** A world without a past has stored nothing that could be stale. {@link SeamlessWorldTest} checks what it says. */
    private Map<Pair, List<Patch>> contactsOfNewSeamlessWorld() {
        AnyWorld fresh = space.newWorld(margin);
        fresh.setSeamless(true);
        for (Entry entry : entries) {
            int body = fresh.add(entry.form, entry.isStatic);
            fresh.setPose(body, entry.place);
            fresh.setFilter(body, entry.category, entry.mask);
            fresh.setSensor(body, entry.sensor);
        }
        Map<Pair, List<Patch>> contacts = new HashMap<>();
        fresh.step(event -> {
            if (event.patch() != null) {
                Pair pair = new Pair(entries.get(event.a()).id, entries.get(event.b()).id);
                contacts.computeIfAbsent(pair, key -> new ArrayList<>()).add(event.patch());
            }
        });
        return contacts;
    }

    void checkQueries(Draw draw) {
        assertThat(world.bodies())
                .as("bodies")
                .isEqualTo(entries.stream().map(entry -> entry.id).toList());
        new QueryCheck(world, query, collider, entries, situations, draw, reach).run();
    }

    /** Returns what takes the model and the world back to this moment. */
    Moment save(Moment reuse) {
        return new Moment(world.snapshot(reuse == null ? null : reuse.saved()), copyOf(entries), world.isSeamless());
    }

    void restore(Moment moment) {
        world.restore(moment.saved());
        entries.clear();
        entries.addAll(copyOf(moment.entries()));
        assertThat(world.isSeamless()).isEqualTo(moment.isSeamless());
        assertThat(world.bodyCount()).isEqualTo(entries.size());
    }

    private static List<Entry> copyOf(List<Entry> entries) {
        return entries.stream().map(Entry::copy).toList();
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
        Place place = entry.place.movedBy(draw.within(draw.magnitude(1e-2, 1)));
        if (draw.coin()) {
            place(entry, place, draw);
        } else {
            entry.place = place;
            world.setPosition(entry.id, place.position());
        }
    }

    private void nudgeAll(Draw draw) {
        entries.forEach(entry -> entry.place = entry.place.movedBy(draw.within(draw.magnitude(1e-2, 1))));
        world.setPoses(
                entries.stream().map(entry -> entry.id).toList(),
                entries.stream().map(entry -> entry.place).toList());
    }

    private void place(Entry entry, Place place, Draw draw) {
        entry.place = place;
        if (draw.coin()) {
            world.setPose(entry.id, place);
        } else {
            world.setPoseFromPrimitives(entry.id, place);
        }
    }

    static long bits(Draw draw) {
        return BITS[draw.below(BITS.length)];
    }
}
