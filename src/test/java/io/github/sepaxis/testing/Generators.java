package io.github.sepaxis.testing;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Provide;
import net.jqwik.api.domains.DomainContextBase;

/**
 * The jqwik generators, chosen by parameter type in a class marked {@code @Domain(Generators.class)}. Scenes do not
 * shrink: rounding their numbers would undo the near misses they are built around.
 *
 * <p>Each generator of pairs adds its {@link PairCoverage} to whichever property draws from it.
 */
public final class Generators extends DomainContextBase {

    public static <T> Arbitrary<T> drawn(Function<Draw, T> recipe) {
        return Arbitraries.randomValue(random -> recipe.apply(new Draw(random.nextLong())));
    }

    public static Arbitrary<BoxPair> boxPairsAtHumanScale() {
        return boxPairsOf(BoxScene::pickAtHumanScale, EnumSet.range(BoxScene.RANDOM, BoxScene.UNEVEN));
    }

    public static Arbitrary<ConvexPair> convexPairsAtHumanScale() {
        return convexPairsOf(ConvexScene::pickAtHumanScale, EnumSet.range(ConvexScene.RANDOM, ConvexScene.UNEVEN));
    }

    public static Arbitrary<Pair2D> planarPairsAtHumanScale() {
        return planarPairsOf(Scene2D::pickAtHumanScale, EnumSet.range(Scene2D.RANDOM, Scene2D.REPOSED));
    }

    public static Arbitrary<Pair2D> polygonPairs() {
        return drawn(draw -> {
            Scene2D scene = Scene2D.pick(draw);
            Pair2D pair = scene.draw(draw, Spec2D.Kind.POLYGON, Spec2D.Kind.POLYGON);
            return PairCoverage.covered(pair, scene, EnumSet.allOf(Scene2D.class), Set.of(Spec2D.Kind.POLYGON));
        });
    }

    @Provide
    Arbitrary<BoxPair> boxPairs() {
        return boxPairsOf(BoxScene::pick, EnumSet.allOf(BoxScene.class));
    }

    @Provide
    Arbitrary<ConvexPair> convexPairs() {
        return convexPairsOf(ConvexScene::pick, EnumSet.range(ConvexScene.RANDOM, ConvexScene.FAR_AWAY));
    }

    @Provide
    Arbitrary<Pair2D> planarPairs() {
        return planarPairsOf(Scene2D::pick, EnumSet.allOf(Scene2D.class));
    }

    @Provide
    Arbitrary<BoxSpec> boxes() {
        return drawn(draw -> new BoxSpec(draw.within(10), draw.turn(), draw.each(0.1, 3)));
    }

    @Provide
    Arbitrary<Turn> turns() {
        return drawn(draw -> draw.below(4) == 0 ? draw.exactTurn() : draw.turn());
    }

    @Provide
    Arbitrary<Xyz> points() {
        return drawn(draw -> draw.within(10));
    }

    @Provide
    Arbitrary<Draw> draws() {
        return drawn(draw -> draw);
    }

    private static Arbitrary<BoxPair> boxPairsOf(Function<Draw, BoxScene> pick, Set<BoxScene> wanted) {
        return drawn(draw -> {
            BoxScene scene = pick.apply(draw);
            return PairCoverage.covered(scene.draw(draw), scene, wanted);
        });
    }

    private static Arbitrary<ConvexPair> convexPairsOf(Function<Draw, ConvexScene> pick, Set<ConvexScene> wanted) {
        return drawn(draw -> {
            ConvexScene scene = pick.apply(draw);
            return PairCoverage.covered(scene.draw(draw), scene, wanted);
        });
    }

    private static Arbitrary<Pair2D> planarPairsOf(Function<Draw, Scene2D> pick, Set<Scene2D> wanted) {
        return drawn(draw -> {
            Scene2D scene = pick.apply(draw);
            Pair2D pair =
                    scene.draw(draw, Scene2D.kind(draw), Scene2D.kind(draw)).sometimesRounded(draw);
            return PairCoverage.covered(pair, scene, wanted, EnumSet.allOf(Spec2D.Kind.class));
        });
    }
}
