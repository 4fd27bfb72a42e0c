package io.github.sepaxis.casts;

import static io.github.sepaxis.casts.ImpactAssert.assertHitsAt;
import static io.github.sepaxis.casts.ImpactAssert.assertStartsInside;
import static io.github.sepaxis.casts.Space.xy;
import static io.github.sepaxis.testing.Coverage.cover;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.shape.Capsule2D;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.testing.Accuracy;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Slow;
import io.github.sepaxis.testing.Xyz;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Rays against spheres and capsules, aimed at the places where a closed form can go wrong. */
@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
@Slow
class RoundRayTest {
    /** Subnormal coordinates round by whole multiples of the least double, whatever their size. */
    private static final double SUBNORMAL_ROUNDING = 32 * Double.MIN_VALUE;

    private enum Aim {
        ANYWHERE,
        TANGENT,
        ALONG_THE_AXIS,
        ALONG_THE_SIDE,
        AT_THE_SEAM_OF_A_CAP,
        AT_THE_CORE
    }

    /** A capsule whose ends coincide is built as a sphere or a circle. */
    private record Scene(Space space, Xyz start, Xyz end, double radius, Xyz from, Xyz to) {
        Optional<Impact> cast() {
            if (space == Space.PLANE) {
                Convex2D shape = start.equals(end)
                        ? Circle.of(flat(start), radius)
                        : Capsule2D.of(flat(start), flat(end), radius);
                return ConvexCollider2D.raycast(flat(from), flat(to), shape).map(Impact::of);
            }
            Convex shape = start.equals(end)
                    ? Sphere.of(start.toVec3(), radius)
                    : Capsule.of(start.toVec3(), end.toVec3(), radius);
            return ConvexCollider.raycast(from.toVec3(), to.toVec3(), shape).map(Impact::of);
        }

        double size() {
            return end.minus(start).length() + 2 * Math.sqrt(space == Space.PLANE ? 2 : 3) * radius;
        }

        /** How far the ray goes on behind the shape must not matter, so its end does not count. */
        double accuracy() {
            double fromOrigin = Math.max(from.length(), Math.max(start.length(), end.length()));
            return new Accuracy(size(), fromOrigin).ofPenetration() + SUBNORMAL_ROUNDING;
        }

        Scene placed(Xyz offset, double scale) {
            return new Scene(
                    space,
                    start.plus(offset).times(scale),
                    end.plus(offset).times(scale),
                    radius * scale,
                    from.plus(offset).times(scale),
                    to.plus(offset).times(scale));
        }

        private static Vec2 flat(Xyz v) {
            return new Vec2(v.x(), v.y());
        }
    }

    @Property
    void aRayHitsWhereItFirstTouchesIn3D(@ForAll Draw draw) {
        hitsWhereItFirstTouches(Space.SOLID, draw);
    }

    @Property
    void aRayHitsWhereItFirstTouchesIn2D(@ForAll Draw draw) {
        hitsWhereItFirstTouches(Space.PLANE, draw);
    }

    @ParameterizedTest
    @EnumSource
    void aRayAlongTheSideHitsWhereTheSideBegins(Space space) {
        assertHitsAt(0.25, new Scene(space, xy(-1, 0), xy(1, 0), 1, xy(3, 1), xy(-5, 1)).cast())
                .withNormal(xy(0, 1));
    }

    @ParameterizedTest
    @EnumSource
    void aRayFromABillionRadiiAwayStillSeesTheRadius(Space space) {
        assertHitsAt(0.5, new Scene(space, Xyz.ZERO, Xyz.ZERO, 1, xy(-1e9, 0.999), xy(1e9, 0.999)).cast());
        assertThat(new Scene(space, Xyz.ZERO, Xyz.ZERO, 1, xy(-1e9, 1.001), xy(1e9, 1.001)).cast())
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aShapeWithoutARadiusFacesTheRay(Space space) {
        assertHitsAt(0.5, new Scene(space, Xyz.ZERO, Xyz.ZERO, 0, xy(3, 4), xy(-3, -4)).cast())
                .withNormal(xy(0.6, 0.8));
        assertHitsAt(0.5, new Scene(space, xy(-1, 0), xy(1, 0), 0, xy(3, -4), xy(-3, 4)).cast())
                .withNormal(xy(0, -1));
        assertHitsAt(0.25, new Scene(space, xy(-1, 0), xy(1, 0), 0, xy(3, 0), xy(-5, 0)).cast())
                .withNormal(xy(1, 0));
    }

    @ParameterizedTest
    @EnumSource
    void aRayThatStartsOnTheAxisLeavesSideways(Space space) {
        for (Xyz to : new Xyz[] {Xyz.ZERO, xy(5, 0), xy(5, 5)}) {
            Optional<Impact> hit = new Scene(space, xy(-1, 0), xy(1, 0), 1, Xyz.ZERO, to).cast();

            assertStartsInside(hit);
            assertThat(hit.orElseThrow().normal().x()).isZero();
            assertThat(hit.orElseThrow().normal().length()).isOne();
        }
    }

    private static void hitsWhereItFirstTouches(Space space, Draw draw) {
        Aim aim = Aim.values()[draw.below(Aim.values().length)];
        Scene scene = anywhere(aimed(space, aim, draw), draw);
        RoundRayOracle oracle = new RoundRayOracle(scene.start, scene.end, scene.radius, scene.from, scene.to);
        double leastGap = oracle.leastGapUpTo(1);
        Optional<Impact> answer = scene.cast();

        coverEveryKind(scene, aim, leastGap, answer);
        if (answer.isEmpty()) {
            assertThat(leastGap).as("least gap of a miss in %s", scene).isPositive();
        } else {
            check(scene, oracle, answer.get());
        }
    }

    private static void check(Scene scene, RoundRayOracle oracle, Impact hit) {
        String context = hit + " in " + scene;
        double accuracy = scene.accuracy(), fraction = hit.fraction(), gap = oracle.gapAt(fraction);
        assertThat(fraction).as(context).isBetween(0.0, 1.0);
        assertThat(hit.normal().length()).as(context).isBetween(1 - 1e-14, 1 + 1e-14);
        assertThat(oracle.overlapAlong(hit.normal(), fraction) + gap)
                .as("how much longer than the shortest way out the normal is, for %s", context)
                .isLessThanOrEqualTo(accuracy);
        if (hit.startedInside()) {
            assertThat(fraction).as(context).isZero();
            assertThat(-gap).as("depth of %s", context).isGreaterThan((accuracy - SUBNORMAL_ROUNDING) / 4);
            return;
        }
        // A ray may start as deep as the touching tolerance. Later it must stop much nearer to the surface.
        double allowed = fraction == 0 ? 2 * accuracy : accuracy;
        assertThat(Math.abs(gap)).as("gap of %s", context).isLessThanOrEqualTo(allowed);
        assertThat(-oracle.leastGapUpTo(fraction))
                .as("depth before %s", context)
                .isLessThanOrEqualTo(allowed);
        assertThat(oracle.missOfCoreAlong(hit.normal(), fraction))
                .as("how far the normal points past the core, for %s", context)
                .isLessThanOrEqualTo(2 * accuracy);
    }

    private static void coverEveryKind(Scene scene, Aim aim, double leastGap, Optional<Impact> answer) {
        boolean isMidPath = answer.filter(Impact::isMidPath).isPresent();
        cover("miss", 10, answer.isEmpty());
        cover("starts inside", 5, answer.filter(Impact::startedInside).isPresent());
        cover("hit at the end", 2, answer.filter(hit -> hit.fraction() == 1).isPresent());
        cover("graze", 5, isMidPath && scene.radius > 0 && Math.abs(leastGap) < scene.accuracy());
        cover("hit without a radius", 3, isMidPath && scene.radius == 0);
        cover("hit on a sphere", 5, isMidPath && scene.start.equals(scene.end));
        cover("hit from afar", 3, isMidPath && scene.from.minus(scene.start).length() > 1e8 * scene.size());
        cover("subnormal hit", 2, isMidPath && scene.size() > 0 && scene.size() < Double.MIN_NORMAL);
        cover("huge hit", 2, isMidPath && scene.from.length() > 1e20);
        cover("no length", 2, scene.from.equals(scene.to));
        for (Aim each : Aim.values()) {
            cover("hit " + each, 3, isMidPath && aim == each);
        }
    }

    /** A shape of about unit size around the origin, and a ray through a point on or near it. */
    private static Scene aimed(Space space, Aim aim, Draw draw) {
        Xyz axis = draw.below(4) == 0 ? Xyz.X : space.direction(draw), side = space.across(axis, draw);
        double half = anyLength(draw), radius = anyLength(draw);
        Xyz end = axis.times(half * draw.sign()), onCore = axis.times(half * draw.between(-1, 1));
        Xyz outward = draw.coin() ? side : space.direction(draw);
        Xyz underSurface = outward.equals(side) ? onCore : axis.times(Math.copySign(half, outward.dot(axis)));
        Xyz target = switch (aim) {
            case ANYWHERE -> onCore.plus(outward.times(radius * draw.between(0, 1.5)));
            case TANGENT -> underSurface.plus(outward.times(radius));
            case ALONG_THE_AXIS -> onCore.plus(side.times(radius * draw.between(0, 1) * draw.below(2)));
            case ALONG_THE_SIDE -> onCore.plus(side.times(radius));
            case AT_THE_SEAM_OF_A_CAP -> end.plus(side.times(radius));
            case AT_THE_CORE -> draw.coin() ? end : onCore;
        };
        Xyz direction = switch (aim) {
            case TANGENT -> space.across(outward, draw);
            case ALONG_THE_AXIS, ALONG_THE_SIDE -> axis.times(draw.sign());
            case AT_THE_SEAM_OF_A_CAP -> draw.coin() ? space.across(side, draw) : space.direction(draw);
            default -> space.direction(draw);
        };
        target = target.plus(space.direction(draw).times(draw.nudge()));
        direction = direction.plus(space.direction(draw).times(draw.nudge()));
        Xyz from = target.minus(direction.times(anyDistance(draw))),
                to = target.plus(direction.times(anyDistance(draw)));
        return new Scene(space, axis.times(-half), axis.times(half), radius, from, to);
    }

    private static Scene anywhere(Scene scene, Draw draw) {
        Xyz offset = draw.coin() ? Xyz.ZERO : scene.space.direction(draw).times(draw.magnitude(1, 1e9));
        double extent = offset.length() + scene.from.length() + scene.to.length() + 4;
        double scale = switch (draw.below(8)) {
            case 0 -> draw.magnitude(20 * Double.MIN_VALUE, 1e-308);
            case 1 -> draw.magnitude(1e-300, 1e-3);
            case 2 -> 0.999e30 / extent;
            default -> 1;
        };
        return scene.placed(offset, scale);
    }

    private static double anyLength(Draw draw) {
        return switch (draw.below(6)) {
            case 0 -> 0;
            case 1 -> draw.magnitude(1e-18, 1);
            default -> draw.between(0.1, 2);
        };
    }

    private static double anyDistance(Draw draw) {
        return switch (draw.below(5)) {
            case 0 -> 0;
            case 1 -> draw.magnitude(1, 1e16);
            default -> draw.between(0, 8);
        };
    }
}
