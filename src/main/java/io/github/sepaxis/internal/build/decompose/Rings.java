package io.github.sepaxis.internal.build.decompose;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The paths of an outline and of its holes, as one list of edges. Ring 0 is the outline, and ring i is hole i - 1. */
final class Rings {
    private final List<OutlinePath> paths;
    private final int[] ringOfEdge, firstEdge, weights;

    Rings(List<OutlinePath> paths) {
        this.paths = paths;
        firstEdge = new int[paths.size() + 1];
        weights = new int[paths.size()];
        for (int ring = 0; ring < paths.size(); ring++) {
            OutlinePath path = paths.get(ring);
            // A ring that is a single point has no edge.
            firstEdge[ring + 1] = firstEdge[ring] + (path.size() > 1 ? path.size() : 0);
            weights[ring] = paths.size() == 1 ? 1 : ring == 0 ? path.direction() : -path.direction();
        }
        ringOfEdge = new int[firstEdge[paths.size()]];
        for (int ring = 0; ring < paths.size(); ring++) {
            Arrays.fill(ringOfEdge, firstEdge[ring], firstEdge[ring + 1], ring);
        }
    }

    Rings map(UnaryOperator<OutlinePath> change) {
        return new Rings(paths.stream().map(change).collect(Collectors.toList()));
    }

    boolean hasHoles() {
        return paths.size() > 1;
    }

    int size() {
        return ringOfEdge.length;
    }

    int ring(int edge) {
        return ringOfEdge[edge];
    }

    OutlinePath path(int edge) {
        return paths.get(ring(edge));
    }

    int start(int edge) {
        return path(edge).start(edge - firstEdge[ring(edge)]);
    }

    int end(int edge) {
        return path(edge).end(edge - firstEdge[ring(edge)]);
    }

    /** As {@link OutlinePath#source}. */
    int source(int edge) {
        return path(edge).source(edge - firstEdge[ring(edge)]);
    }

    /**
     * Returns what an edge adds to the winding number above it. With holes, that is 1 in the solid and 0 in a hole,
     * however each is wound.
     */
    int windingChange(int edge) {
        return weights[ring(edge)] * (start(edge) < end(edge) ? 1 : -1);
    }
}
