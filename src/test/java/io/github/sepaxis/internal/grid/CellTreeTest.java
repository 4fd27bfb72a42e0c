package io.github.sepaxis.internal.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CellTreeTest {
    @ParameterizedTest
    @ValueSource(ints = {32, 320})
    void anEditCopiesOnlyOnePathOfTheTree(int width) {
        CellEdits edits = new CellEdits(null);
        for (int i = 0; i < width * width; i++) {
            edits.set(i % width - 16, 0, i / width - 16, 1);
        }
        CellNode before = edits.apply();
        edits.set(3, 0, 5, 2);
        CellNode after = edits.apply();

        Set<CellNode> fresh = nodesOf(after);
        fresh.removeAll(nodesOf(before));
        List<List<Integer>> differences = new ArrayList<>();
        CellTree.visitDifferences(before, after, (a, b, c, d, e, f) -> differences.add(List.of(a, b, c, d, e, f)));

        assertThat(fresh)
                .hasSizeBetween(2, 8)
                .filteredOn(Chunk.class::isInstance)
                .hasSize(1);
        assertThat(differences).containsExactly(List.of(3, 0, 5, 3, 0, 5));
    }

    @Test
    void theTreeDoesNotDependOnTheOrderOfEdits() {
        CellEdits direct = new CellEdits(null), roundabout = new CellEdits(null);
        direct.set(1, 2, 3, 4);
        direct.set(-100, 0, 9, 5);
        for (int[] edit : new int[][] {{7000, 0, 0, 1}, {-100, 0, 9, 5}, {1, 2, 3, 4}, {7000, 0, 0, 0}}) {
            roundabout.set(edit[0], edit[1], edit[2], edit[3]);
            roundabout.apply();
        }

        assertThat(roundabout.apply()).usingRecursiveComparison().isEqualTo(direct.apply());
    }

    private static Set<CellNode> nodesOf(@Nullable CellNode node) {
        Set<CellNode> nodes = new HashSet<>();
        if (node != null) {
            nodes.add(node);
        }
        for (int octant = 0; octant < 8 && node instanceof Branch; octant++) {
            nodes.addAll(nodesOf(((Branch) node).child(octant)));
        }
        return nodes;
    }
}
