package io.github.sepaxis.casts;

import io.github.sepaxis.testing.ConvexScene;
import io.github.sepaxis.testing.ConvexSpec;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Scene2D;
import io.github.sepaxis.testing.Spec2D;
import io.github.sepaxis.testing.Xy;
import io.github.sepaxis.testing.Xyz;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;

/** Makes the same scene in 2D and in 3D. A 3D shape is centred on z = 0, and its 2D twin is its cross-section there. */
enum Space {
    PLANE,
    SOLID;

    /** The kinds of shape. A hull in the plane is a polygon that is no rectangle. */
    enum Build {
        BOX,
        HULL,
        BALL,
        CAPSULE
    }

    static Xyz xy(double x, double y) {
        return new Xyz(x, y, 0);
    }

    static Stream<Arguments> withEveryBuild() {
        return Stream.of(values()).flatMap(space -> Stream.of(Build.values()).map(build -> Arguments.of(space, build)));
    }

    /** The recipes of the static tests, but for those whose hulls are too large for the oracle to be quick. */
    List<? extends Enum<?>> scenes() {
        return this == PLANE
                ? List.of(Scene2D.values())
                : List.copyOf(EnumSet.range(ConvexScene.RANDOM, ConvexScene.FAR_AWAY));
    }

    Enum<?> anyScene(Draw draw) {
        return scenes().get(draw.below(scenes().size()));
    }

    Figure box(double halfX, double halfY) {
        return this == PLANE
                ? Figure2D.of(Spec2D.rectangle(-halfX, -halfY, halfX, halfY))
                : Figure3D.of(ConvexSpec.box(halfX, halfY, Math.max(halfX, halfY)));
    }

    /** The same box, but in 3D one that takes the path for hulls. */
    Figure boxAsHull(double halfX, double halfY) {
        Figure box = box(halfX, halfY);
        return box instanceof Figure3D solid ? Figure3D.of(solid.spec().asHull()) : box;
    }

    Figure ball(double radius) {
        return this == PLANE ? Figure2D.of(Spec2D.circle(0, 0, radius)) : Figure3D.of(ConvexSpec.sphere(radius));
    }

    /** A shape that reaches exactly {@code half} from the origin both ways along x and y. */
    Figure shape(Build build, double half) {
        double h = half / 2;
        return switch (build) {
            case BOX -> box(half, half);
            case BALL -> ball(half);
            case CAPSULE ->
                this == PLANE
                        ? Figure2D.of(Spec2D.capsule(-h, -h, h, h, h))
                        : Figure3D.of(ConvexSpec.capsule(xy(-h, -h), xy(h, h), h));
            case HULL ->
                this == PLANE
                        ? Figure2D.of(Spec2D.polygon(-half, 0, -h, -half, h, -half, half, 0, 0, half))
                        : Figure3D.of(ConvexSpec.hull(List.of(
                                xy(-half, 0),
                                xy(half, 0),
                                xy(0, half),
                                xy(-h, -half),
                                xy(h, -half),
                                new Xyz(0, -half, h),
                                new Xyz(0, 0, -half))));
        };
    }

    Xyz direction(Draw draw) {
        return this == PLANE ? Figure2D.lifted(Xy.X.turned(draw.angle())) : draw.direction();
    }

    /** A unit vector at right angles to a unit vector. */
    Xyz across(Xyz unit, Draw draw) {
        return this == PLANE
                ? xy(-unit.y(), unit.x()).times(draw.sign())
                : unit.cross(unit.cross(draw.direction()).unit()).unit();
    }
}
