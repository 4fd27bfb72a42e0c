package io.github.sepaxis.internal.tree;

import static java.lang.Math.abs;
import static java.lang.Math.min;
import static java.lang.Math.sqrt;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.testing.Draw;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the three searches against testing every item in exact arithmetic. */
class StaticTreeTest {
    /** Boxes on a grid of whole numbers, which is then scaled and shifted, so that exact touching is common. */
    private static final class Scene {
        final Draw draw;
        final double unit, shift;
        final boolean isFlat;
        final double[][] boxes;
        final StaticTree tree;
        final BoundsQuery query = new BoundsQuery();
        final double[] probe;

        Scene(long seed) {
            draw = new Draw(seed);
            unit = draw.coin() ? 1 : draw.magnitude(1e-60, 1e15);
            shift = draw.coin() ? 0 : draw.sign() * unit * draw.magnitude(1, 1e12);
            isFlat = draw.below(4) == 0;
            boxes = new double[draw.below(8) == 0 ? draw.below(6) : draw.below(150)][];
            Arrays.setAll(boxes, item -> box());
            tree = treeOf(boxes);
            probe = box();
            write(probe, query.bounds);
        }

        double[] box() {
            double[] box = new double[6];
            for (int axis = 0; axis < (isFlat ? 2 : 3); axis++) {
                int low = draw.below(12) - 6;
                box[axis] = shift + unit * low;
                box[axis + 3] = shift + unit * (low + draw.below(4));
            }
            return box;
        }

        void measure(int slot, MutableBounds out) {
            write(boxes[tree.item(slot)], out);
        }

        /** Returns a visitor that notes each item, and fails on one that comes twice. */
        BoundsQuery.Visitor noting(BitSet seen) {
            return slot -> {
                assertThat(seen.get(tree.item((int) slot))).isFalse();
                seen.set(tree.item((int) slot));
                return BoundsQuery.GO_ON;
            };
        }
    }

    @Property(tries = 200)
    void findsExactlyTheOverlappingItems(@ForAll long seed) {
        Scene scene = new Scene(seed);
        BitSet seen = new BitSet();

        scene.tree.visitOverlapping(scene.query, scene::measure, scene.noting(seen));

        for (int item = 0; item < scene.boxes.length; item++) {
            assertThat(seen.get(item))
                    .isEqualTo(squaredDistance(scene.boxes[item], scene.probe).signum() == 0);
        }
    }

    @Property(tries = 200)
    void findsEveryItemOnTheWayAndNoneFarFromIt(@ForAll long seed) {
        Scene scene = new Scene(seed);
        double[] motion = new double[3];
        for (int axis = 0; axis < (scene.isFlat ? 2 : 3); axis++) {
            motion[axis] = scene.unit * (scene.draw.coin() ? scene.draw.nudge() : scene.draw.below(25) - 12);
        }
        scene.query.motionX = motion[0];
        scene.query.motionY = motion[1];
        scene.query.motionZ = motion[2];
        scene.query.limit = scene.draw.coin() ? 1 : 0.5;
        BitSet seen = new BitSet();

        scene.tree.visitAlong(scene.query, scene::measure, scene.noting(seen));

        for (int item = 0; item < scene.boxes.length; item++) {
            double padding = seen.get(item) ? 1e-12 * scene.unit : 0;
            assertThat(meets(scene.probe, motion, scene.query.limit, scene.boxes[item], padding))
                    .isEqualTo(seen.get(item));
        }
    }

    @Property(tries = 200)
    void findsTheNearestItemWhileTheLimitShrinks(@ForAll long seed) {
        Scene scene = new Scene(seed);
        scene.query.limit = Double.POSITIVE_INFINITY;

        scene.tree.visitNearest(
                scene.query, scene::measure, slot -> distance(scene.boxes[scene.tree.item((int) slot)], scene.probe));

        double nearest = Double.POSITIVE_INFINITY;
        for (double[] box : scene.boxes) {
            nearest = min(nearest, distance(box, scene.probe));
        }
        assertThat(scene.query.limit).isEqualTo(nearest);
    }

    @Property(tries = 100)
    void findsEveryItemWithinADistanceAndNoneBeyond(@ForAll long seed) {
        Scene scene = new Scene(seed);
        double limit = scene.unit * scene.draw.below(6);
        scene.query.limit = limit;
        BitSet seen = new BitSet();

        scene.tree.visitNearest(scene.query, scene::measure, scene.noting(seen));

        for (int item = 0; item < scene.boxes.length; item++) {
            BigDecimal allowed = new BigDecimal(seen.get(item) ? limit + 1e-12 * scene.unit : limit).pow(2);
            assertThat(squaredDistance(scene.boxes[item], scene.probe).compareTo(allowed) <= 0)
                    .isEqualTo(seen.get(item));
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 0", "1, 1e13, 0", "1e-200, 0, 0", "1e25, -9e29, 0", "1, 0, 1e30"})
    void measuresFewItemsWhereverTheyAreAndHoweverSmall(double unit, double shift, double stray) {
        double[][] boxes = new double[10_001][];
        Arrays.setAll(boxes, item -> {
            int row = item / 100;
            double x = shift + unit * (item % 100), z = shift + unit * row;
            return new double[] {x, 0, z, x + unit / 2, unit, z + unit / 2};
        });
        boxes[10_000] = stray == 0 ? boxes[0] : new double[] {stray, stray, stray, stray, stray, stray};
        StaticTree tree = treeOf(boxes);
        BoundsQuery query = new BoundsQuery();
        write(boxes[5050], query.bounds);
        List<Integer> measured = new ArrayList<>();

        tree.visitOverlapping(
                query,
                (slot, out) -> {
                    measured.add(tree.item(slot));
                    write(boxes[tree.item(slot)], out);
                },
                slot -> BoundsQuery.GO_ON);

        // The scale has a limit, so the tiniest items share their float bounds. They must still be found.
        assertThat(measured).contains(5050).hasSizeLessThanOrEqualTo(unit < 1e-120 ? boxes.length : 8);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1.01, 2})
    void holdsItemsThatAreAllEqualOrSpreadExponentially(double growth) {
        double[][] boxes = new double[20_000][];
        Arrays.setAll(boxes, item -> {
            double x = 1e29 * Math.pow(growth, -item);
            return new double[] {x, 0, 0, x, 0, 0};
        });
        StaticTree tree = treeOf(boxes);
        BoundsQuery query = new BoundsQuery();
        query.limit = Double.POSITIVE_INFINITY;
        BitSet seen = new BitSet();

        tree.visitNearest(query, (slot, out) -> write(boxes[tree.item(slot)], out), slot -> {
            seen.set(tree.item((int) slot));
            return BoundsQuery.GO_ON;
        });

        assertThat(seen.cardinality()).isEqualTo(boxes.length);
    }

    @Test
    void aVisitorMayStopTheSearchOrRunAnother() {
        double[][] boxes = new double[100][];
        Arrays.setAll(boxes, item -> new double[] {item, 0, 0, item + 1, 1, 1});
        StaticTree tree = treeOf(boxes);
        ItemBounds bySlot = (slot, out) -> write(boxes[tree.item(slot)], out);
        BoundsQuery outer = new BoundsQuery(), inner = new BoundsQuery();
        outer.bounds.set(10.5, 0, 0, 89.5, 1, 1);
        int[] visits = new int[2];

        tree.visitOverlapping(outer, bySlot, slot -> {
            bySlot.measure((int) slot, inner.bounds);
            tree.visitOverlapping(inner, bySlot, neighbour -> visits[1]++);
            return ++visits[0] == 50 ? BoundsQuery.STOP : BoundsQuery.GO_ON;
        });

        assertThat(visits).containsExactly(50, 150);
    }

    private static StaticTree treeOf(double[][] boxes) {
        return StaticTree.of(boxes.length, (item, out) -> write(boxes[item], out));
    }

    private static void write(double[] box, MutableBounds out) {
        out.set(box[0], box[1], box[2], box[3], box[4], box[5]);
    }

    private static double distance(double[] a, double[] b) {
        return sqrt(squaredDistance(a, b).doubleValue());
    }

    private static BigDecimal squaredDistance(double[] a, double[] b) {
        BigDecimal sum = BigDecimal.ZERO;
        for (int axis = 0; axis < 3; axis++) {
            BigDecimal gap = minus(a[axis], b[axis + 3]).max(minus(b[axis], a[axis + 3]));
            sum = sum.add(gap.max(BigDecimal.ZERO).pow(2));
        }
        return sum;
    }

    /** Tests the path against the box of all offsets at which the two touch, on the six axes that can separate them. */
    private static boolean meets(double[] probe, double[] motion, double limit, double[] box, double padding) {
        BigDecimal[] low = new BigDecimal[3], high = new BigDecimal[3], path = new BigDecimal[3];
        for (int axis = 0; axis < 3; axis++) {
            low[axis] = minus(box[axis], probe[axis + 3]).subtract(new BigDecimal(padding));
            high[axis] = minus(box[axis + 3], probe[axis]).add(new BigDecimal(padding));
            path[axis] = new BigDecimal(motion[axis] * limit);
            if (low[axis].compareTo(path[axis].max(BigDecimal.ZERO)) > 0
                    || high[axis].compareTo(path[axis].min(BigDecimal.ZERO)) < 0) {
                return false;
            }
        }
        for (int u = 0; u < 3; u++) {
            int v = (u + 1) % 3, sides = 0;
            for (int corner = 0; corner < 4; corner++) {
                BigDecimal atU = corner < 2 ? low[u] : high[u], atV = corner % 2 == 0 ? low[v] : high[v];
                sides += atU.multiply(path[v]).compareTo(atV.multiply(path[u]));
            }
            if (abs(sides) == 4) {
                return false;
            }
        }
        return true;
    }

    private static BigDecimal minus(double a, double b) {
        return new BigDecimal(a).subtract(new BigDecimal(b));
    }
}
