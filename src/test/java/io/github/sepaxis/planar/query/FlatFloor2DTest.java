package io.github.sepaxis.planar.query;

import static java.lang.Math.abs;
import static java.lang.Math.min;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.draw.LineSink2D;
import io.github.sepaxis.draw.Wireframe2D;
import io.github.sepaxis.math.Aabb2D;
import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.Hit2D;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.contact.ManifoldList2D;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.shape.Capsule2D;
import io.github.sepaxis.planar.shape.Chain;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.planar.shape.Shape2D;
import io.github.sepaxis.testing.Draw;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * One floor, cut in every way, answers as a single box does. Turned by a quarter or a half, it is a wall or a ceiling.
 */
class FlatFloor2DTest {
    private static final FloorCut[] CUTS = FloorCut.values();
    private static final ConvexPolygon BOX = ConvexPolygon.rectangle(
            new Vec2(0, -FloorCut.THICKNESS / 2), new Vec2(FloorCut.HALF_WIDTH, FloorCut.THICKNESS / 2));

    /**
     * A floor at a pose, and a body that stands on y = 0 before the pose is applied.
     *
     * @param error how far rounding may have moved the floor
     */
    private record Scene(FloorCut cut, Shape2D floor, Pose2D pose, Convex2D body, double height, double error) {
        static Scene of(Draw draw) {
            FloorCut cut = CUTS[draw.below(CUTS.length)];
            boolean inFloats = draw.below(3) == 0, isBaked = inFloats || draw.coin();
            double reach = draw.coin() ? 0 : inFloats ? 100 : 1e6;
            double angle = switch (draw.below(4)) {
                case 0 -> 0;
                case 1 -> draw.below(4) * Math.PI / 2;
                case 2 -> draw.sign() * draw.magnitude(1e-9, 0.1);
                default -> draw.angle();
            };
            Pose2D pose = Pose2D.of(Pieces.point(1, false, draw).times(reach), angle);
            Shape2D floor = isBaked
                    ? cut.build(draw, pose, inFloats)
                    : cut.build(draw, Pose2D.IDENTITY, false).transformed(pose);
            Convex2D body = anyBody(draw);
            Aabb2D bounds = body.bounds();
            return new Scene(
                    cut,
                    floor,
                    pose,
                    body.translated(new Vec2(0, -bounds.min().y())),
                    bounds.max().y() - bounds.min().y(),
                    inFloats ? 2.4e-7 * (reach + 10) : 1e-11 + 1e-15 * reach);
        }

        private static Convex2D anyBody(Draw draw) {
            double width = draw.between(0.1, 1.5), height = draw.between(0.1, 1);
            Convex2D body = switch (draw.below(6)) {
                case 5 ->
                    ConvexPolygon.rectangle(Vec2.ZERO, new Vec2(width, height).times(0.7))
                            .rounded(0.3 * height);
                case 0 -> Circle.of(Vec2.ZERO, height);
                case 1 -> Capsule2D.of(new Vec2(-width, 0), new Vec2(width, 0), height / 2);
                case 2 ->
                    ConvexPolygon.of(IntStream.range(0, 3 + draw.below(6))
                            .mapToObj(i -> new Vec2(width * Math.cos(0.7 * i - 1.9), height * Math.sin(0.7 * i - 1.9)))
                            .toList());
                default -> ConvexPolygon.rectangle(Vec2.ZERO, new Vec2(width, height));
            };
            double tilt = draw.coin() ? 0 : draw.coin() ? draw.sign() * draw.magnitude(1e-4, 0.1) : draw.angle();
            return body.transformed(Pose2D.of(Vec2.ZERO, tilt));
        }

        Convex2D bodyAt(double x, double y) {
            return body.translated(new Vec2(x, y)).transformed(pose);
        }

        Vec2 up() {
            return pose.rotate(Vec2.UNIT_Y);
        }

        /** Returns the gap up to which the body touches the widest piece, by the accuracy that the manual states. */
        double touching() {
            return 1e-11 * 2 * FloorCut.HALF_WIDTH + 4e-15 * pose.position().length();
        }

        /** The shortest piece is 0.1 long, and rounding may move both of its ends. */
        double normalError() {
            return 20 * error;
        }
    }

    @Property(tries = 3000)
    void givesTheManifoldOfOneBox(@ForAll long seed) {
        Draw draw = new Draw(seed);
        Scene scene = Scene.of(draw);
        double margin = draw.coin() ? 0 : draw.between(0.01, 0.2);
        double deepest = 0.1 * min(scene.height, FloorCut.THICKNESS);
        double depth = switch (draw.below(3)) {
            case 0 -> margin == 0 ? 4 * scene.error : 0;
            case 1 -> margin == 0 ? draw.magnitude(1e-4, deepest) : -margin * draw.between(0, 0.95);
            default -> draw.between(1e-4, deepest);
        };
        Convex2D body = scene.bodyAt(draw.between(-5, 5), -depth);
        Manifold2D expected = new Manifold2D();
        ConvexCollider2D.manifold(BOX.transformed(scene.pose), body, margin, expected);
        ManifoldList2D found = new ManifoldList2D();
        ShapeCollider2D.manifolds(scene.floor, body, margin, found);

        assertThat(found.size())
                .as("%s of %s by %s on %s", found, body, depth, scene)
                .isEqualTo(1);
        Manifold2D manifold = found.get(0);
        assertThat(manifold.normal().distanceTo(scene.up()))
                .as("normal of %s", found)
                .isLessThan(scene.normalError());
        assertThat(greatestDepth(manifold)).isCloseTo(depth, within(2 * scene.error));
        assertHasPointsOf(expected, manifold, margin, scene);
        assertHasPointsOf(manifold, expected, margin, scene);
    }

    /** Points at the very edge of the margin may come and go, and points less than 1e-3 apart may count as one. */
    private static void assertHasPointsOf(Manifold2D source, Manifold2D other, double margin, Scene scene) {
        for (int i = 0; i < source.size(); i++) {
            Vec2 point = source.point(i);
            if (source.penetration(i) + margin > 2 * scene.error) {
                assertThat(IntStream.range(0, other.size()).mapToObj(other::point))
                        .as("%s in %s on %s", source, other, scene)
                        .anyMatch(near -> near.distanceTo(point) < 1e-3);
            }
        }
    }

    @Property(tries = 2000)
    void stopsAFallAsOneBoxDoes(@ForAll long seed) {
        Draw draw = new Draw(seed);
        Scene scene = Scene.of(draw);
        double drop = draw.below(4) == 0 ? 4 * scene.error : draw.between(0, 1);
        Vec2 motion = scene.pose.rotate(new Vec2(draw.between(-2, 2), -2));

        Hit2D hit = ShapeCollider2D.sweep(scene.bodyAt(draw.between(-4, 4), drop), motion, scene.floor, Vec2.ZERO)
                .orElseThrow();

        assertThat(hit.startedInside()).isFalse();
        assertThat(2 * hit.fraction()).isCloseTo(drop, within(2 * scene.error + scene.touching()));
        assertThat(hit.surfaceNormal().distanceTo(scene.up()))
                .as("%s on %s", hit, scene)
                .isLessThan(scene.normalError());
    }

    @Property(tries = 2000)
    void letsABodySlideAlongIt(@ForAll long seed) {
        Draw draw = new Draw(seed);
        Scene scene = Scene.of(draw);
        double side = draw.sign();
        Vec2 motion = scene.pose.rotate(new Vec2(10 * side, 0));
        // The body comes to rest where the rounded floor really is, as it would in a game.
        Convex2D above = scene.bodyAt(-5 * side, 1);
        Vec2 fall = scene.up().times(-2);
        Convex2D landed = above.translated(fall.times(ShapeCollider2D.sweep(above, fall, scene.floor, Vec2.ZERO)
                .orElseThrow()
                .fraction()));

        Optional<Hit2D> hit = ShapeCollider2D.sweep(landed, motion, scene.floor, Vec2.ZERO);

        // A floor that was rounded to floats is not quite flat, so the body may come down on it again from above.
        if (hit.isPresent()) {
            assertThat(scene.error).as("%s on %s", hit, scene).isGreaterThan(1e-6);
            assertThat(hit.get().surfaceNormal().distanceTo(scene.up()))
                    .as("%s on %s", hit, scene)
                    .isLessThan(scene.normalError());
        }
    }

    @Property(tries = 300)
    void keepsFeatureIdsAcrossSeams(@ForAll long seed) {
        Draw draw = new Draw(seed);
        Scene scene = Scene.of(draw);
        double depth = draw.between(0.01, 0.1) * scene.height;
        // A sharp corner that has gone through a chain can lie beneath a segment that only the margin brings in.
        boolean needsMargin = scene.floor instanceof Chain && hasSharpCorner(scene.body);
        double margin = needsMargin ? depth + 0.02 : 0.02;
        ManifoldList2D found = new ManifoldList2D();
        Set<Set<Long>> seen = new HashSet<>();
        for (double x = -3; x < 3; x += 0.13) {
            ShapeCollider2D.manifolds(scene.floor, scene.bodyAt(x, -depth), margin, found);
            assertThat(found.size()).isEqualTo(1);
            seen.add(IntStream.range(0, found.get(0).size())
                    .mapToObj(found.get(0)::featureId)
                    .collect(Collectors.toSet()));
        }
        assertThat(seen).as("%s", scene).hasSize(1);
    }

    private static boolean hasSharpCorner(Convex2D body) {
        List<Vec2> corners = body instanceof ConvexPolygon polygon ? polygon.vertices() : List.of();
        return IntStream.range(0, corners.size()).anyMatch(i -> {
            Vec2 corner = corners.get((i + 1) % corners.size());
            return corners.get(i)
                            .minus(corner)
                            .dot(corners.get((i + 2) % corners.size()).minus(corner))
                    > 1e-9;
        });
    }

    @Property(tries = 1000)
    void pushesABodyStraightOut(@ForAll long seed) {
        Draw draw = new Draw(seed);
        Scene scene = Scene.of(draw);
        double depth = draw.between(0.01, 0.1) * min(scene.height, FloorCut.THICKNESS);

        Vec2 push = ShapeCollider2D.pushOut(scene.bodyAt(draw.between(-5, 5), -depth), scene.floor)
                .orElseThrow();

        assertThat(push.distanceTo(scene.up().times(depth))).as("%s", scene).isLessThan(scene.normalError());
    }

    @Property(tries = 1000)
    void letsNoRayOrPointThroughASeam(@ForAll long seed) {
        Draw draw = new Draw(seed);
        Scene scene = Scene.of(draw);
        Vec2 seam = anySeam(scene, draw);
        Vec2 motion = scene.pose.rotate(new Vec2(draw.coin() ? 0 : draw.between(-2, 2), -2));
        Vec2 from = seam.minus(motion.times(0.5));

        for (Optional<Hit2D> cast : List.of(
                ShapeCollider2D.raycast(from, from.plus(motion), scene.floor),
                ShapeCollider2D.sweep(Circle.of(from, 0), motion, scene.floor, Vec2.ZERO))) {
            assertThat(cast).as("at %s along %s on %s", seam, motion, scene).isPresent();
            assertThat(cast.get().fraction()).isCloseTo(0.5, within(2 * scene.error));
            assertThat(cast.get().surfaceNormal().distanceTo(scene.up()))
                    .as("%s on %s", cast, scene)
                    .isLessThan(scene.normalError());
        }
    }

    /** Returns a corner of a part on the top of the floor, or the middle of the top if it has none there. */
    private static Vec2 anySeam(Scene scene, Draw draw) {
        List<Vec2> corners = new ArrayList<>();
        Wireframe2D.draw(scene.floor, (LineSink2D) (from, to) -> {
            Vec2 local = scene.pose.inverse().transform(from);
            if (abs(local.y()) < 0.01 && abs(local.x()) < 7) {
                corners.add(from);
            }
        });
        return corners.isEmpty() ? scene.pose.position() : corners.get(draw.below(corners.size()));
    }

    private static double greatestDepth(Manifold2D manifold) {
        return IntStream.range(0, manifold.size())
                .mapToDouble(manifold::penetration)
                .max()
                .orElseThrow();
    }
}
