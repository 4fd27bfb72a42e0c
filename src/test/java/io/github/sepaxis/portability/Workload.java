package io.github.sepaxis.portability;

import io.github.sepaxis.testing.ResultHash;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A fixed run of one query that must give the same bits on every JVM, and allocate nothing once warm. A new query joins
 * by adding its workloads to {@link #all()}.
 *
 * @param name one word
 * @param pinnedHash changes only when the arithmetic or the input is changed on purpose
 * @param garbageFree whether the run must allocate nothing
 * @param run feeds every result to the hash
 */
record Workload(String name, String pinnedHash, boolean garbageFree, Consumer<ResultHash> run) {

    static List<Workload> all() {
        return Stream.of(
                        new BoxWorkloads().all(),
                        new ManifoldWorkloads().all(),
                        new PlanarWorkloads().all(),
                        new ConvexWorkloads().all(),
                        new WorldWorkloads().all(),
                        new PlanarWorldWorkloads().all(),
                        new CastWorkloads().all(),
                        new LevelWorkloads().all(),
                        new LevelWorldWorkloads().all(),
                        new SolidQueryWorkloads().all(),
                        new FlatQueryWorkloads().all(),
                        new MoverWorkloads().all(),
                        new TurningWorkloads().all())
                .flatMap(List::stream)
                .toList();
    }
}
