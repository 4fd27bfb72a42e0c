package io.github.sepaxis.draw;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Collects segments. Those of 2D get z = 0. */
final class Segments implements LineSink, LineSink2D {
    record Segment(Vec3 from, Vec3 to) {
        double length() {
            return from.distanceTo(to);
        }
    }

    final List<Segment> all = new ArrayList<>();

    static Segments of(Consumer<Segments> drawing) {
        Segments segments = new Segments();
        drawing.accept(segments);
        return segments;
    }

    @Override
    public void line(Vec3 from, Vec3 to) {
        all.add(new Segment(from, to));
    }

    @Override
    public void line(Vec2 from, Vec2 to) {
        line(new Vec3(from.x(), from.y(), 0), new Vec3(to.x(), to.y(), 0));
    }

    List<Vec3> ends() {
        return all.stream().flatMap(line -> Stream.of(line.from(), line.to())).toList();
    }

    /** How many segments meet at each end. */
    Map<Vec3, Integer> degrees() {
        Map<Vec3, Integer> degrees = new HashMap<>();
        ends().forEach(end -> degrees.merge(end, 1, Integer::sum));
        return degrees;
    }

    List<Set<Vec3>> undirected() {
        return all.stream()
                .map(line -> Set.copyOf(List.of(line.from(), line.to())))
                .toList();
    }

    double length() {
        return all.stream().mapToDouble(Segment::length).sum();
    }

    static double distanceToSegment(Vec3 point, Vec3 start, Vec3 end) {
        Vec3 direction = end.minus(start).normalized();
        double along =
                Math.max(0, Math.min(start.distanceTo(end), point.minus(start).dot(direction)));
        return point.distanceTo(start.plus(direction.times(along)));
    }
}
