package io.github.sepaxis.examples;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.contact.ManifoldList;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Bodies on a floor, which by default is a box whose top is at y = 0. The solver uses sequential impulses: it corrects
 * one contact point at a time, starting from the impulses of the last step (warm starting). Nothing sleeps and nothing
 * is damped.
 */
final class Simulation {
    static final int STEPS_PER_SECOND = 60;
    static final double USUAL_FRICTION = 0.6;
    static final Shape BOX_FLOOR = OrientedBox.of(new Vec3(0, -1, 0), Mat3.IDENTITY, new Vec3(50, 1, 50));

    private static final double STEP = 1.0 / STEPS_PER_SECOND;
    private static final Vec3 GRAVITY = new Vec3(0, -9.81, 0);

    /** Several short solves on one set of manifolds hold a tall stack better than one long solve. */
    private static final int SUBSTEPS = 8;

    private static final int ITERATIONS = 2;

    /** Keeps a corner that lifts a little in the manifold, so that its impulse is not forgotten. */
    private static final double RESTING_MARGIN = 0.02;

    /** Identifies a contact point from one step to the next. */
    private record PointKey(RigidBody a, RigidBody b, long featureId) {}

    private final List<RigidBody> bodies;
    private final List<RigidBody> floorAndBodies = new ArrayList<>();
    private final ManifoldList manifolds = new ManifoldList();
    private final double friction;
    private Map<PointKey, ContactConstraint> contacts = Map.of();
    private long points;
    private long warmStartedPoints;

    Simulation(List<RigidBody> bodies) {
        this(BOX_FLOOR, USUAL_FRICTION, bodies);
    }

    Simulation(Shape floor, double friction, List<RigidBody> bodies) {
        this.bodies = List.copyOf(bodies);
        this.friction = friction;
        floorAndBodies.add(RigidBody.fixed(floor));
        floorAndBodies.addAll(bodies);
    }

    void step() {
        Map<PointKey, ContactConstraint> previous = contacts;
        contacts = findContacts();
        inheritImpulses(previous);
        for (int i = 0; i < SUBSTEPS; i++) {
            substep(new ArrayList<>(contacts.values()), STEP / SUBSTEPS);
        }
    }

    /** The fraction of all contact points so far whose feature id was also present one step earlier. */
    double warmStartedFraction() {
        return (double) warmStartedPoints / points;
    }

    private void substep(List<ContactConstraint> all, double seconds) {
        for (RigidBody body : bodies) {
            body.velocity = body.velocity.plus(GRAVITY.times(seconds));
        }
        all.forEach(ContactConstraint::warmStart);
        // The order alternates, because a fixed order favours the same corner each time and makes a tower sway.
        for (int iteration = 0; iteration < ITERATIONS; iteration++) {
            all.forEach(contact -> contact.solve(seconds));
            Collections.reverse(all);
        }
        all.forEach(contact -> contact.advance(seconds));
        bodies.forEach(body -> body.advance(seconds));
    }

    private Map<PointKey, ContactConstraint> findContacts() {
        Map<PointKey, ContactConstraint> found = new LinkedHashMap<>();
        for (int i = 0; i < floorAndBodies.size(); i++) {
            for (int j = i + 1; j < floorAndBodies.size(); j++) {
                addContacts(floorAndBodies.get(i), floorAndBodies.get(j), found);
            }
        }
        return found;
    }

    private void addContacts(RigidBody a, RigidBody b, Map<PointKey, ContactConstraint> found) {
        // A margin as wide as one step's motion gives speculative contacts, which stop the bodies at the surface.
        double margin = RESTING_MARGIN + STEP * (a.fastestPointSpeed() + b.fastestPointSpeed());
        if (!a.findContacts(b, margin, manifolds)) {
            return;
        }
        for (int m = 0; m < manifolds.size(); m++) {
            Manifold manifold = manifolds.get(m);
            for (int i : inOrderOfIds(manifold)) {
                found.put(
                        new PointKey(a, b, manifold.featureId(i)),
                        new ContactConstraint(
                                a, b, manifold.normal(), manifold.point(i), manifold.penetration(i), friction));
            }
        }
    }

    /** The solver settles best when it meets the same points in the same order in every step. */
    private static List<Integer> inOrderOfIds(Manifold manifold) {
        return IntStream.range(0, manifold.size())
                .boxed()
                .sorted(Comparator.comparingLong(manifold::featureId))
                .toList();
    }

    /**
     * Gives each point the impulse that its feature id had in the last step. Where a patch has more than four corners,
     * the manifold sometimes picks a different four. A new point then takes over the impulse of one that has gone, so
     * that the pair goes on carrying its load.
     */
    private void inheritImpulses(Map<PointKey, ContactConstraint> previous) {
        points += contacts.size();
        Map<PointKey, ContactConstraint> gone = new LinkedHashMap<>(previous);
        gone.keySet().removeAll(contacts.keySet());
        contacts.forEach((key, contact) -> {
            ContactConstraint earlier = previous.get(key);
            if (earlier != null) {
                contact.inherit(earlier);
                warmStartedPoints++;
            } else {
                gone.keySet().stream()
                        .filter(old -> old.a() == key.a() && old.b() == key.b())
                        .findFirst()
                        .map(gone::remove)
                        .ifPresent(contact::inherit);
            }
        });
    }
}
