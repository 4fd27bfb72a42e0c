package io.github.sepaxis.examples;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Bodies on a floor at y = 0, moved by warm-started sequential impulses. Nothing sleeps and nothing is damped. */
final class Simulation {
    static final int STEPS_A_SECOND = 60;

    private static final double STEP = 1.0 / STEPS_A_SECOND;
    private static final Vec3 GRAVITY = new Vec3(0, -9.81, 0);

    /** Several short solves on one set of manifolds hold a tall stack better than one long solve. */
    private static final int SUBSTEPS = 8;

    private static final int SWEEPS = 2;

    /** Keeps a corner that lifts a little in the manifold, so that its impulse is not forgotten. */
    private static final double RESTING_MARGIN = 0.02;

    /** Names a contact point from one step to the next. */
    private record PointKey(RigidBody a, RigidBody b, long featureId) {}

    private final List<RigidBody> bodies;
    private final List<RigidBody> floorAndBodies = new ArrayList<>();
    private final Manifold manifold = new Manifold();
    private Map<PointKey, ContactConstraint> contacts = Map.of();
    private long points;
    private long warmStartedPoints;

    Simulation(List<RigidBody> bodies) {
        this.bodies = List.copyOf(bodies);
        Pose belowZero = Pose.of(new Vec3(0, -1, 0), Mat3.IDENTITY);
        floorAndBodies.add(RigidBody.box(new Vec3(50, 1, 50), Double.POSITIVE_INFINITY, belowZero));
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

    /** The share of all contact points so far whose feature id was there a step earlier. */
    double warmStartedShare() {
        return (double) warmStartedPoints / points;
    }

    private void substep(List<ContactConstraint> all, double seconds) {
        for (RigidBody body : bodies) {
            body.velocity = body.velocity.plus(GRAVITY.times(seconds));
        }
        all.forEach(ContactConstraint::warmStart);
        // There and back: sweeping one way only favours the same corner each time, which makes a tower sway.
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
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
        // Looking as far ahead as the bodies can move stops them at the surface, not inside it.
        double margin = RESTING_MARGIN + STEP * (a.fastestPointSpeed() + b.fastestPointSpeed());
        if (a.findContact(b, margin, manifold)) {
            for (int i : inOrderOfIds(manifold)) {
                found.put(
                        new PointKey(a, b, manifold.featureId(i)),
                        new ContactConstraint(a, b, manifold.normal(), manifold.point(i), manifold.penetration(i)));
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
     * A face with more than four corners keeps other ones from time to time. A new point then takes over the impulse of
     * one that has gone, so that the pair goes on carrying its load.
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
