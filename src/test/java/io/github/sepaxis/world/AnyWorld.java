package io.github.sepaxis.world;

import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;

/**
 * Either world behind one face, so that a test is written once. Bodies are numbered in the order in which they were
 * added, and the flat world ignores z.
 */
interface AnyWorld {
    int NOBODY = -1;

    enum Kind {
        BOX,
        HULL,
        BALL,
        CAPSULE,
        /** An L of two flush boxes: part 0 is the form's box, and part 1 stands on its +x half, as high again. */
        COMPOUND,
        /** A valley along z, as wide and as high as the box. Its -x slope comes first: two triangles, or a segment. */
        SURFACE
    }

    /** A shape before any pose. A ball takes its radius from x, a capsule from y. */
    record Form(Kind kind, Xyz center, Xyz half) {
        static final Form CUBE = box(0.5, 0.5, 0.5);

        static Form box(double halfX, double halfY, double halfZ) {
            return new Form(Kind.BOX, Xyz.ZERO, new Xyz(halfX, halfY, halfZ));
        }

        static Form box(Xyz center, Xyz half) {
            return new Form(Kind.BOX, center, half);
        }

        static Form ball(double radius) {
            return new Form(Kind.BALL, Xyz.ZERO, new Xyz(radius, radius, radius));
        }

        static Form any(Draw draw) {
            Xyz half = draw.each(0.2, 1).times(draw.below(12) == 0 ? 6 : 1);
            return new Form(
                    List.of(Kind.values()).get(draw.below(Kind.values().length)),
                    draw.coin() ? Xyz.ZERO : draw.within(1),
                    half);
        }

        /** Returns the two boxes of a {@link Kind#COMPOUND}. */
        List<Form> boxes() {
            Xyz upper = center.plus(new Xyz(half.x() / 2, 2 * half.y(), 0));
            return List.of(box(center, half), box(upper, half.with(0, half.x() / 2)));
        }

        /** Returns a point of the box, given as fractions of its half sizes. */
        Xyz at(double x, double y, double z) {
            return center.plus(new Xyz(x * half.x(), y * half.y(), z * half.z()));
        }
    }

    /** A pose: {@code turn} in space and {@code radians} in the plane. */
    record Place(Xyz position, Turn turn, double radians) {
        static final Place ORIGIN = at(0, 0);

        static Place at(double x, double y) {
            return new Place(new Xyz(x, y, 0), Turn.NONE, 0);
        }

        static Place any(Draw draw, double reach) {
            return new Place(draw.within(reach), draw.turn(), draw.angle());
        }

        Place movedBy(Xyz offset) {
            return new Place(position.plus(offset), turn, radians);
        }
    }

    record Placed(Form form, Place place) {}

    record Filter(long mask, int skip) {
        /** Stands for the overloads that take neither. */
        static final Filter NONE = new Filter(-1, NOBODY);
    }

    record Found(int body, long part, double fraction, Xyz point, Xyz normal, boolean startedInside) {}

    /** What a manifold says. */
    record Patch(Xyz normal, List<Xyz> points, List<Double> penetrations, List<Parts> parts, List<Long> ids) {}

    record Parts(long a, long b) {}

    /** A hit of one part on another, and how deep they overlap at the start. */
    record PartHit(Found found, double depth) {}

    enum EventKind {
        ENTER,
        CONTACT,
        EXIT
    }

    /** The patch is null unless it is a contact. */
    record Event(EventKind type, int a, int b, Patch patch) {
        @Override
        public String toString() {
            return type + " " + a + " " + b;
        }
    }

    interface Listener {
        void on(Event event);
    }

    int add(Form form, boolean isStatic);

    default int add(Form form, double x, double y) {
        int body = add(form, false);
        setPose(body, Place.at(x, y));
        return body;
    }

    void remove(int body);

    void setPose(int body, Place place);

    void setPoseFromPrimitives(int body, Place place);

    default void moveTo(int body, double x, double y) {
        setPoseFromPrimitives(body, Place.at(x, y));
    }

    void setPosition(int body, Xyz position);

    void setPoses(List<Integer> bodies, List<Place> places);

    void setShape(int body, Form form);

    void setFilter(int body, long category, long mask);

    void setSensor(int body, boolean sensor);

    void setSeamless(boolean seamless);

    boolean isSeamless();

    void setSeamTolerance(double tolerance);

    double seamTolerance();

    int bodyCount();

    List<Integer> bodies();

    void step(Listener listener);

    void step(Listener listener, Executor executor, int parallelism);

    default List<String> step() {
        List<String> events = new ArrayList<>();
        step(event -> events.add(event.toString()));
        return events;
    }

    /** A snapshot also covers the numbering of the bodies. */
    record Saved(WorldSnapshot<Integer> snapshot, List<?> bodies) {}

    /** Overwrites an earlier snapshot, unless that is null. */
    Saved snapshot(Saved reuse);

    void restore(Saved saved);

    AnyQuery newQuery();

    Optional<Found> raycast(Xyz from, Xyz to, Filter filter);

    List<Found> raycastAll(Xyz from, Xyz to, Filter filter);

    Optional<Found> sweep(Placed shape, Xyz motion, Filter filter);

    List<Integer> overlapping(Placed shape, Filter filter);

    List<Integer> containing(Xyz point, Filter filter);

    /** Asks the colliders, with no world involved. All queries but manifolds ask each convex part by itself. */
    interface Collider {
        List<Patch> manifolds(Placed a, Placed b, double margin);

        boolean intersects(Placed a, Placed b);

        List<PartHit> raycast(Xyz from, Xyz to, int body, Placed target);

        List<PartHit> sweep(Placed shape, Xyz motion, int body, Placed target);

        boolean contains(Placed shape, Xyz point);

        double distance(Placed a, Placed b);

        /** Returns the greatest penetration of any two parts, or 0. */
        double penetration(Placed a, Placed b);
    }
}
