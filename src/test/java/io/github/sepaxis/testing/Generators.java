package io.github.sepaxis.testing;

import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Provide;
import net.jqwik.api.domains.DomainContextBase;

/**
 * The jqwik generators, chosen by parameter type in a class marked {@code @Domain(Generators.class)}. Scenes do not
 * shrink: rounding their numbers would undo the near misses they are built around.
 */
public final class Generators extends DomainContextBase {

    public static <T> Arbitrary<T> drawn(Function<Draw, T> recipe) {
        return Arbitraries.randomValue(random -> recipe.apply(new Draw(random.nextLong())));
    }

    @Provide
    Arbitrary<BoxPair> boxPairs() {
        return drawn(BoxScene::any);
    }

    @Provide
    Arbitrary<ConvexPair> convexPairs() {
        return drawn(ConvexScene::any);
    }

    @Provide
    Arbitrary<Pair2D> planarPairs() {
        return drawn(Scene2D::any);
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
}
