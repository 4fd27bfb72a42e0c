package io.github.sepaxis.internal.tree;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.internal.base.PagedInts;
import io.github.sepaxis.internal.base.Threads;
import io.github.sepaxis.testing.Draw;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DynamicTreeTest {
    private static final int COUNT = 1200;

    /** Where the items are, which decides how fine the grid of the {@link LeafGroups} is, and where it wraps around. */
    enum Layout {
        CROWD,
        FAR_CROWD,
        TWO_FAR_CROWDS,
        CROWD_WITH_STRAYS,
        ALL_SIZES
    }

    private final PagedInts slots = new PagedInts();
    private final DynamicTree tree = new DynamicTree(slots);
    private final Threads threads = new Threads();
    private final List<MutableBounds> items = new ArrayList<>();
    private final Draw draw = new Draw(1);

    DynamicTreeTest() {
        slots.reserve(COUNT);
        tree.reserve(COUNT);
    }

    @ParameterizedTest
    @EnumSource
    void everySearchForPairsFindsThoseThatTouch(Layout layout) {
        for (int item = 0; item < COUNT; item++) {
            items.add(boundsOf(item, layout));
            tree.insert(item, items.get(item), 1, 1);
        }
        assertPairs();

        for (int item = 0; item < COUNT; item += 2) {
            tree.update(item, items.get(item).copyFrom(boundsOf(item, layout)), 1, 1);
        }
        assertPairs();

        TreeRebuilder rebuilder = new TreeRebuilder();
        rebuilder.start(tree, COUNT);
        rebuilder.build(tree, threads);
        IntStream.range(0, COUNT).forEach(item -> tree.overwrite(item, items.get(item), 1, 1));
        new TreeRefitter(tree).refitRebuilt(threads);
        assertPairs();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1, 1.05})
    void noOrderOfInsertingAndRemovingMakesTheTreeTall(double growth) {
        for (int item = 0; item < COUNT; item++) {
            double x = item * Math.pow(growth, item);
            tree.insert(item, new MutableBounds().set(x, 0, 0, 1.01 * x + 1, 1, 1), 1, 1);
        }
        assertThat(tree.slots.height(Slots.ROOT)).isLessThan(30);

        IntStream.range(0, COUNT).filter(item -> item % 100 != 0).forEach(tree::remove);
        assertThat(tree.slots.height(Slots.ROOT)).isLessThan(9);
    }

    private void assertPairs() {
        List<Long> touching = touchingPairs(), found = new ArrayList<>();
        TreePairs search = new TreePairs(tree, tree);

        search.addRoots();
        drain(search, found);
        assertThat(found).hasSizeGreaterThan(COUNT / 4).isEqualTo(touching);

        IntStream.range(0, COUNT).forEach(search::addItem);
        drain(search, found);
        assertThat(found)
                .isEqualTo(
                        touching.stream().flatMap(pair -> Stream.of(pair, pair)).toList());

        LeafGroups groups = new LeafGroups(tree);
        groups.update(threads);
        search.use(groups);
        search.addRoots();
        search.splitInto(100);
        drain(search, found);
        assertThat(found).isEqualTo(touching);
    }

    private List<Long> touchingPairs() {
        List<Long> pairs = new ArrayList<>();
        for (int a = 0; a < COUNT; a++) {
            for (int b = a + 1; b < COUNT; b++) {
                if (items.get(a).touches(items.get(b))) {
                    pairs.add(TreePairs.pack(a, b));
                }
            }
        }
        return pairs;
    }

    private static void drain(TreePairs search, List<Long> sorted) {
        sorted.clear();
        long[] batch = new long[TreePairs.BATCH_SIZE];
        while (search.taskCount() > 0) {
            for (long pair : Arrays.copyOf(batch, search.findSome(batch))) {
                int first = TreePairs.first(pair), second = TreePairs.second(pair);
                sorted.add(TreePairs.pack(Math.min(first, second), Math.max(first, second)));
            }
        }
        sorted.sort(null);
    }

    /** Corners are on a grid, so that many bounds only just touch. */
    private MutableBounds boundsOf(int item, Layout layout) {
        double scale = layout == Layout.ALL_SIZES ? Math.scalb(1.0, 7 * (item % 4)) : 1;
        double offset = switch (layout) {
            case CROWD, ALL_SIZES -> 0;
            case FAR_CROWD -> 1e12;
            case TWO_FAR_CROWDS -> item % 3 == 0 ? 1e9 : -65536;
            case CROWD_WITH_STRAYS -> item % 50 == 0 ? Math.scalb(1.0, item / 20) : 0;
        };
        double x = offset + scale * (draw.below(24) - 12.5),
                y = scale * (draw.below(24) - 12.5),
                z = scale * (draw.below(24) - 12.5);
        return new MutableBounds().set(x, y, z, x + scale * (1 + draw.below(2)), y + scale, z + scale);
    }
}
