package io.github.sepaxis.box;

import static io.github.sepaxis.testing.BoxSpec.cube;
import static io.github.sepaxis.testing.ContactAssert.assertThatContact;
import static io.github.sepaxis.testing.Coverage.cover;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.contact.MutableContact;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.testing.BoxOracle;
import io.github.sepaxis.testing.BoxPair;
import io.github.sepaxis.testing.BoxScene;
import io.github.sepaxis.testing.BoxSpec;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.PairCoverage.AxisKind;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;

@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
class AxisSearchAndBuildersTest {
    private static final OrientedBox CUBE = cube(1).toBox();
    private static final OrientedBox TILTED =
            cube(1).turned(new Xyz(1, 2, 3), 0.7).moved(0.5, 1, 0).toBox();

    @Example
    void eachOfTheFifteenAxesWinsWhereTheOracleSaysSo() {
        Set<Integer> winners = new TreeSet<>();
        Draw draw = new Draw(1);
        for (int i = 0; i < 1500; i++) {
            BoxPair pair = BoxScene.RANDOM.draw(draw);
            if (pair.oracle().hasClearWinner()) {
                int axis = SatBoxBox.leastPenetrationAxis(
                        pair.a().toBox(), pair.b().toBox());
                assertThat(axis)
                        .as("%s", pair)
                        .isEqualTo(pair.oracle().axes().get(0).index());
                winners.add(axis);
            }
        }
        assertThat(winners).containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14);
    }

    @Property
    void buildingOnTheWinningAxisEqualsCollide(@ForAll BoxPair pair) {
        OrientedBox a = pair.a().toBox();
        OrientedBox b = pair.b().toBox();

        int axis = SatBoxBox.leastPenetrationAxis(a, b);

        Optional<Contact> built = axis == SatBoxBox.SEPARATED ? Optional.empty() : Optional.of(build(a, b, axis));
        assertThat(built).isEqualTo(BoxCollider.collide(a, b));
        if (built.isPresent()) {
            MutableContact buffer = new MutableContact();
            build(a, b, axis, buffer);
            assertThat(built).contains(buffer.toContact());
        }
    }

    @Property
    void anyAxisGivesItsOwnOverlapOrIsRejectedForSeparating(@ForAll Draw draw) {
        BoxPair pair = BoxScene.RANDOM.draw(draw);
        OrientedBox a = pair.a().toBox();
        OrientedBox b = pair.b().toBox();
        BoxOracle.Axis axis = pair.oracle().axes().get(draw.below(15));
        double tolerance = pair.oracle().accuracy().ofPenetration();
        for (AxisKind kind : AxisKind.values()) {
            cover("overlap on " + kind, 15, AxisKind.of(axis) == kind && axis.overlap() > tolerance);
        }
        cover("gap", 2, axis.overlap() < -tolerance);

        if (axis.overlap() > tolerance) {
            assertThatContact(build(a, b, axis.index()))
                    .hasNormal(axis.normal(), 1e-11)
                    .hasPenetration(axis.overlap(), tolerance);
        } else if (axis.overlap() < -tolerance) {
            assertRejected(axis.index(), out -> build(a, b, axis.index(), out));
        }
    }

    @Example
    void theFaceBuilderRejectsAnIndexThatIsNotItsOwn() {
        for (int axis : new int[] {SatBoxBox.SEPARATED, Integer.MIN_VALUE, 6, 14, 15}) {
            assertRejected(axis, out -> FaceVertexContactBuilder.build(CUBE, TILTED, axis));
            assertRejected(axis, out -> FaceVertexContactBuilder.build(CUBE, TILTED, axis, out));
        }
    }

    @Example
    void theEdgeBuilderRejectsAnIndexThatIsNotItsOwn() {
        for (int axis : new int[] {SatBoxBox.SEPARATED, 0, 5, 15, Integer.MAX_VALUE}) {
            assertRejected(axis, out -> EdgeEdgeContactBuilder.build(CUBE, TILTED, axis));
            assertRejected(axis, out -> EdgeEdgeContactBuilder.build(CUBE, TILTED, axis, out));
        }
    }

    @Example
    void theEdgeBuilderRejectsTheVanishingAxisOfParallelEdges() {
        OrientedBox aligned = cube(1).moved(0.5, 0.25, 0).toBox();
        for (int axis : new int[] {6, 10, 14}) {
            assertRejected(axis, out -> EdgeEdgeContactBuilder.build(CUBE, aligned, axis));
            assertRejected(axis, out -> EdgeEdgeContactBuilder.build(CUBE, aligned, axis, out));
        }
    }

    @Example
    void buildersRejectAnAxisThatSeparatesTheBoxes() {
        OrientedBox above = cube(1).moved(0, 3, 0).toBox();
        for (int axis : new int[] {1, 4, 8, 12}) {
            assertRejected(axis, out -> build(CUBE, above, axis));
            assertRejected(axis, out -> build(CUBE, above, axis, out));
        }
    }

    @Example
    void theEdgeBuilderRejectsAGapJustBeyondTheAccuracyBound() {
        BoxPair touching = new BoxPair(
                cube(1).turned(Xyz.Z, Math.PI / 4),
                cube(1).turned(Xyz.X, Math.PI / 4).moved(0, 2 * Math.sqrt(2), 0));
        double gap = 2 * touching.oracle().accuracy().ofPenetration();

        assertRejected(
                12,
                out -> build(touching.a().toBox(), touching.b().moved(0, gap, 0).toBox(), 12, out));
    }

    @Example
    void nullsAreRejectedEvenWhenTheBoxesAreApart() {
        OrientedBox far = cube(1).moved(9, 0, 0).toBox();

        assertThatNullPointerException().isThrownBy(() -> BoxCollider.collide(null, CUBE));
        assertThatNullPointerException().isThrownBy(() -> BoxCollider.intersects(CUBE, null));
        assertThatNullPointerException().isThrownBy(() -> BoxCollider.collide(CUBE, far, null));
        assertThatNullPointerException().isThrownBy(() -> SatBoxBox.leastPenetrationAxis(CUBE, null));
        assertThatNullPointerException().isThrownBy(() -> build(CUBE, TILTED, 0, null));
        assertThatNullPointerException().isThrownBy(() -> build(CUBE, TILTED, 7, null));
    }

    /** The refusal names the index and leaves the buffer as it was. */
    @Property(tries = 200)
    void ofAxesThatTieTheLargerBoxsFaceWins(@ForAll Draw draw) {
        Turn whole = draw.turn();
        OrientedBox floor = BoxSpec.box(5, 0.5, 5).turned(whole).toBox();
        OrientedBox crate = BoxSpec.cube(0.5)
                .turned(Xyz.Y, draw.angle())
                .turned(draw.direction(), draw.coin() ? 0 : 1e-13)
                .moved(draw.within(4).with(1, 0.99))
                .turned(whole)
                .toBox();

        assertThat(SatBoxBox.leastPenetrationAxis(floor, crate)).isEqualTo(1);
        assertThat(SatBoxBox.leastPenetrationAxis(crate, floor)).isEqualTo(4);
    }

    @Example
    void aBuilderThatIsHandedSeparatedSaysThatTheBoxesAreApart() {
        OrientedBox box = BoxSpec.cube(1).toBox();

        assertThatIllegalArgumentException()
                .isThrownBy(() -> FaceVertexContactBuilder.build(box, box, SatBoxBox.SEPARATED))
                .withMessageContainingAll("SEPARATED", "apart");
    }

    private static void assertRejected(int axis, Consumer<MutableContact> call) {
        MutableContact buffer = new MutableContact();
        BoxCollider.collide(CUBE, TILTED, buffer);
        Contact before = buffer.toContact();

        assertThatIllegalArgumentException()
                .isThrownBy(() -> call.accept(buffer))
                .withMessageContainingAll("axisIndex", Integer.toString(axis));
        assertThat(buffer.toContact()).isEqualTo(before);
    }

    private static Contact build(OrientedBox a, OrientedBox b, int axis) {
        return axis < 6 ? FaceVertexContactBuilder.build(a, b, axis) : EdgeEdgeContactBuilder.build(a, b, axis);
    }

    private static void build(OrientedBox a, OrientedBox b, int axis, MutableContact out) {
        if (axis < 6) {
            FaceVertexContactBuilder.build(a, b, axis, out);
        } else {
            EdgeEdgeContactBuilder.build(a, b, axis, out);
        }
    }
}
