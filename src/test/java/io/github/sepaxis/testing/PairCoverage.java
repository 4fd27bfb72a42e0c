package io.github.sepaxis.testing;

import static io.github.sepaxis.testing.Coverage.cover;
import static io.github.sepaxis.testing.Coverage.coverEach;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The {@link Coverage} that pairs of shapes need. The oracles classify a pair, never the code under test. */
public final class PairCoverage {
    /** Within the accuracy bound of touching, the library may report a hit or a miss. */
    public enum Outcome {
        HIT,
        TOUCHING,
        MISS;

        public static Outcome of(double signedDepth, Accuracy accuracy) {
            if (Math.abs(signedDepth) <= accuracy.ofPenetration()) {
                return TOUCHING;
            }
            return signedDepth > 0 ? HIT : MISS;
        }
    }

    /** The three groups of a box pair's 15 axes. */
    public enum AxisKind {
        FACE_OF_A,
        FACE_OF_B,
        EDGES;

        public static AxisKind of(BoxOracle.Axis axis) {
            return axis.index() < 3 ? FACE_OF_A : axis.index() < 6 ? FACE_OF_B : EDGES;
        }
    }

    private PairCoverage() {}

    /** Covers hits, misses and touching pairs. The percentage is that of the rarest of the three. */
    public static void coverOutcomes(double usualPercent, Outcome outcome) {
        coverEach("outcome", EnumSet.allOf(Outcome.class), usualPercent, outcome);
    }

    /** Covers each group of axes as the one with the least overlap. */
    public static void coverWinningAxes(BoxPair pair) {
        AxisKind winner = AxisKind.of(pair.oracle().axes().get(0));
        coverEach("least overlap on", EnumSet.allOf(AxisKind.class), 20, winner);
    }

    /** Covers manifolds of every size from 1 to 4. No oracle predicts the size, so it is the library's own. */
    public static void coverManifoldSizes(double usualPercent, ManifoldSnapshot manifold) {
        coverEach(
                "points in the manifold",
                List.of(1, 2, 3, 4),
                usualPercent,
                manifold.points().size());
    }

    static BoxPair covered(BoxPair pair, BoxScene scene, Set<BoxScene> wanted) {
        BoxOracle oracle = pair.oracle();
        BoxOracle.Axis least = oracle.axes().get(0);
        Outcome outcome = Outcome.of(least.overlap(), oracle.accuracy());
        coverScenes(outcome, scene, wanted);
        for (AxisKind kind : AxisKind.values()) {
            cover("hit on " + kind, 9, outcome == Outcome.HIT && AxisKind.of(least) == kind);
            cover("miss on " + kind, 3.5, outcome == Outcome.MISS && AxisKind.of(least) == kind);
        }
        return pair;
    }

    static ConvexPair covered(ConvexPair pair, ConvexScene scene, Set<ConvexScene> wanted) {
        ConvexOracle oracle = pair.oracle();
        Outcome outcome = Outcome.of(oracle.signedDepth(), oracle.accuracy());
        coverScenes(outcome, scene, wanted);
        coverKinds(
                outcome,
                EnumSet.allOf(ConvexSpec.Kind.class),
                pair.a().kind(),
                pair.b().kind());
        return pair;
    }

    static Pair2D covered(Pair2D pair, Scene2D scene, Set<Scene2D> wanted, Set<Spec2D.Kind> wantedKinds) {
        Oracle2D oracle = pair.oracle();
        Outcome outcome = Outcome.of(oracle.depth(), oracle.accuracy());
        coverScenes(outcome, scene, wanted);
        coverKinds(outcome, wantedKinds, pair.a().kind(), pair.b().kind());
        return pair;
    }

    /** A scene counts only when its shapes meet, so that one scene cannot drift apart behind the hits of the others. */
    private static <S> void coverScenes(Outcome outcome, S scene, Set<S> wanted) {
        cover("hit", 38, outcome == Outcome.HIT);
        cover("touching", 14, outcome == Outcome.TOUCHING);
        cover("miss", 20, outcome == Outcome.MISS);
        for (S each : wanted) {
            cover("contact in " + each, 2, each == scene && outcome != Outcome.MISS);
        }
    }

    private static <K> void coverKinds(Outcome outcome, Set<K> wanted, K kindOfA, K kindOfB) {
        for (K a : wanted) {
            for (K b : wanted) {
                cover(a + " meets " + b, 1.2, a == kindOfA && b == kindOfB && outcome != Outcome.MISS);
            }
            cover("miss with a " + a, 7, (a == kindOfA || a == kindOfB) && outcome == Outcome.MISS);
        }
    }
}
