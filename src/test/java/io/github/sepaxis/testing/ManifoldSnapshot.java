package io.github.sepaxis.testing;

import io.github.sepaxis.contact.Manifold;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A copy of a manifold that outlives its buffer and compares by value. A miss has no points and a zero normal. */
public record ManifoldSnapshot(Xyz normal, List<Point> points) {
    /** One point of the manifold. */
    public record Point(Xyz position, double penetration, long id) {}

    public static ManifoldSnapshot of(Manifold manifold) {
        return new ManifoldSnapshot(
                manifold.isEmpty() ? Xyz.ZERO : Xyz.of(manifold.normal()),
                IntStream.range(0, manifold.size())
                        .mapToObj(i ->
                                new Point(Xyz.of(manifold.point(i)), manifold.penetration(i), manifold.featureId(i)))
                        .toList());
    }

    public boolean isHit() {
        return !points.isEmpty();
    }

    public Point deepest() {
        return points.stream()
                .max(Comparator.comparingDouble(Point::penetration))
                .orElseThrow();
    }

    public Point nearestTo(Xyz place) {
        return points.stream()
                .min(Comparator.comparingDouble(
                        point -> point.position().minus(place).length()))
                .orElseThrow();
    }
}
