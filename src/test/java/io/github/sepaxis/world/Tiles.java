package io.github.sepaxis.world;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import io.github.sepaxis.world.AnyWorld.Form;
import io.github.sepaxis.world.AnyWorld.Place;
import java.util.ArrayList;
import java.util.List;

/** Levels of separate static boxes, for the tests of seams between bodies. */
final class Tiles {
    private Tiles() {}

    /** Returns the box over these ranges of x and y, and from -1 to 1 in z. */
    static Form rectangle(double minX, double maxX, double minY, double maxY) {
        return between(new Xyz(minX, minY, -1), new Xyz(maxX, maxY, 1));
    }

    static Form between(Xyz min, Xyz max) {
        return Form.box(min.plus(max).times(0.5), max.minus(min).times(0.5));
    }

    /** Cuts a box at random into pieces, which meet in T-junctions. Only the solid space cuts along z. */
    static List<Form> cut(Form box, int pieces, Space space, Draw draw) {
        List<Form> forms = new ArrayList<>(List.of(box));
        while (forms.size() < pieces) {
            Form piece = forms.remove(draw.below(forms.size()));
            int axis = draw.below(space == Space.SOLID ? 3 : 2);
            Xyz min = piece.at(-1, -1, -1), max = piece.at(1, 1, 1);
            double at = piece.center().get(axis)
                    + draw.between(-0.5, 0.5) * piece.half().get(axis);
            forms.add(between(min, max.with(axis, at)));
            forms.add(between(min.with(axis, at), max));
        }
        return forms;
    }

    static AnyWorld worldOf(Space space, double margin, List<Form> tiles, Place place) {
        AnyWorld world = space.newWorld(margin);
        tiles.forEach(tile -> world.setPose(world.add(tile, true), place));
        return world;
    }

    static AnyWorld worldOf(Space space, Form... tiles) {
        return worldOf(space, 0, List.of(tiles), Place.ORIGIN);
    }

    /** Returns where a place takes a direction, in either space. */
    static Xyz turned(Xyz direction, Place place, Space space) {
        return space == Space.SOLID
                ? place.turn().apply(direction)
                : Turn.about(Xyz.Z, place.radians()).apply(direction.with(2, 0));
    }

    /** Returns the place that is turned like another, at a position in that one's frame. */
    static Place inFrameOf(Place place, Xyz position, Space space) {
        return place.movedBy(turned(position, place, space));
    }

    static void assertNear(Xyz actual, Xyz expected) {
        assertThat(actual.minus(expected).length())
                .as("%s for %s", actual, expected)
                .isLessThan(1e-9);
    }
}
