package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static io.github.sepaxis.testing.Coverage.cover;
import static io.github.sepaxis.testing.Coverage.coverBothWays;
import static java.lang.Math.abs;
import static java.lang.Math.max;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.CoreFaces;
import io.github.sepaxis.internal.geometry.CoreKind;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.PatchPoints;
import io.github.sepaxis.internal.geometry.Triangle;
import io.github.sepaxis.internal.narrow.NarrowPhase;
import io.github.sepaxis.internal.result.ClosestPointsResult;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.ManifoldResult;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.testing.Accuracy;
import io.github.sepaxis.testing.ConvexSpec;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Slow;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;

/** A triangle against spheres, capsules and boxes that stand still. */
@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
class TriangleContactTest {
    private final Workspace work = new Workspace();

    @Property
    void everyCornerIsOnThePlaneOfTheNormal(@ForAll Draw draw) {
        TriangleScene scene = new TriangleScene(draw);
        Xyz normal = scene.faceNormal();
        List<Xyz> corners = scene.triangleCloud.points();
        Xyz area = corners.get(1).times(1 / scene.unit).cross(corners.get(2).times(1 / scene.unit));
        cover("no area", 3, area.length() == 0);

        assertThat(normal.length()).isCloseTo(1, within(1e-15));
        assertThat(scene.triangleCloud.overlapAlong(normal, scene.triangleCloud))
                .isLessThanOrEqualTo(1e-15 * TriangleScene.diagonal(scene.triangleCloud));
        if (area.length() > 1e-12) {
            assertThat(normal.dot(area.unit())).isGreaterThan(0.999);
        }
    }

    @Slow
    @Property
    void aContactHasTheLeastDepthAndAPointOnBothSurfaces(@ForAll Draw draw) {
        TriangleScene scene = new TriangleScene(draw);
        double margin = draw.coin() ? 0 : draw.between(0, 1) * scene.body.frame[SIZE];
        double depth = scene.triangleCloud.depthIn(scene.bodyCloud),
                tolerance = scene.accuracy(0).ofPenetration();
        ContactResult contact = new ContactResult(), mirrored = new ContactResult();
        boolean hit = NarrowPhase.separate(scene.triangle, scene.body, margin, work, contact);
        Xyz normal = new Xyz(contact.normalX, contact.normalY, contact.normalZ);
        coverBothWays("hit", 10, hit);
        cover("touching", 10, abs(depth) < tolerance);
        cover("within the margin", 10, hit && depth < -tolerance);
        cover("a segment crosses", 0.5, scene.body.kind == CoreKind.SEGMENT && depth > scene.body.radius + tolerance);
        cover("on the face", 20, hit && scene.isFaceNormal(normal));
        cover("on the outline", 20, hit && !scene.isFaceNormal(normal));

        assertThat(NarrowPhase.separate(scene.body, scene.triangle, margin, work, mirrored))
                .isEqualTo(hit);
        if (margin == 0) {
            assertThat(NarrowPhase.intersects(scene.triangle, scene.body, work)).isEqualTo(hit);
        }
        if (!hit) {
            assertThat(depth).isLessThan(tolerance - margin);
            return;
        }
        mirrored.mirrorIf(true);
        assertThat(mirrored).usingRecursiveComparison().isEqualTo(contact);
        assertThat(contact.penetration).isCloseTo(depth, within(tolerance)).isGreaterThanOrEqualTo(0 - margin);
        assertThat(normal.length()).isCloseTo(1, within(1e-14));
        assertThat(scene.triangleCloud.overlapAlong(normal, scene.bodyCloud)).isCloseTo(depth, within(tolerance));
        assertPointJoinsTheSurfaces(
                scene, scene.local(contact.pointX, contact.pointY, contact.pointZ), normal.times(depth));
    }

    /** The point is midway between the surfaces, or else it is a vertex of either. */
    private static void assertPointJoinsTheSurfaces(TriangleScene scene, Xyz point, Xyz overlap) {
        double error = DoubleStream.of(0, 0.5, 1)
                .map(share -> max(
                        scene.triangleCloud.distanceToSurface(point.plus(overlap.times(share))),
                        scene.bodyCloud.distanceToSurface(point.plus(overlap.times(share - 1)))))
                .min()
                .orElseThrow();
        assertThat(error).isLessThanOrEqualTo(scene.accuracy(0).ofPoint());
    }

    @Slow
    @Property
    void closestPointsAreOnTheSurfacesAndAsFarApartAsTheShapes(@ForAll Draw draw) {
        TriangleScene scene = new TriangleScene(draw);
        ClosestPointsResult closest = new ClosestPointsResult();
        boolean isApart = NarrowPhase.closestPoints(scene.triangle, scene.body, work, closest);
        double distance = -scene.triangleCloud.depthIn(scene.bodyCloud);
        Accuracy accuracy = scene.accuracy(0);
        coverBothWays("apart", 25, isApart);

        assertThat(isApart ? closest.distance : 0).isCloseTo(max(0, distance), within(accuracy.ofPenetration()));
        if (isApart) {
            Xyz onTriangle = scene.local(closest.pointAX, closest.pointAY, closest.pointAZ);
            Xyz onBody = scene.local(closest.pointBX, closest.pointBY, closest.pointBZ);
            assertThat(scene.triangleCloud.distanceToSurface(onTriangle)).isLessThanOrEqualTo(accuracy.ofPoint());
            assertThat(scene.bodyCloud.distanceToSurface(onBody)).isLessThanOrEqualTo(accuracy.ofPoint());
        }
    }

    @Slow
    @Property
    void aManifoldReachesTheDepthOfTheContact(@ForAll Draw draw) {
        TriangleScene scene = new TriangleScene(draw);
        double margin = draw.coin() ? 0 : draw.between(0, 1) * scene.body.frame[SIZE];
        ContactResult contact = new ContactResult();
        ManifoldResult manifold = new ManifoldResult();
        boolean hit = NarrowPhase.manifold(scene.triangle, scene.body, margin, work, manifold);
        cover("several points", 10, manifold.size > 1);

        assertThat(hit).isEqualTo(NarrowPhase.separate(scene.triangle, scene.body, margin, work, contact));
        Xyz normal = new Xyz(manifold.normalX, manifold.normalY, manifold.normalZ);
        double deepest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < manifold.size; i++) {
            double depth = manifold.number(i, ManifoldResult.PENETRATION);
            Xyz point = scene.local(
                    manifold.number(i, ManifoldResult.X),
                    manifold.number(i, ManifoldResult.Y),
                    manifold.number(i, ManifoldResult.Z));
            if (!scene.isThin()) {
                assertPointJoinsTheSurfaces(scene, point, normal.times(depth));
            }
            deepest = max(deepest, depth);
        }
        assertThat(deepest).isEqualTo(hit ? contact.penetration : Double.NEGATIVE_INFINITY);
    }

    @Property
    void aBodyThatLiesFlatAcrossAnEdgeGetsExactlyTheFaceNormal(@ForAll Draw draw, @ForAll Turn turn) {
        Core triangle = new Core(), body = new Core();
        TriangleScene.setTriangle(
                triangle,
                Stream.of(Xyz.ZERO, Xyz.X.times(4), new Xyz(1, 3, 0))
                        .map(turn::apply)
                        .toList());
        double overhang = draw.coin() ? 0 : draw.between(0, 0.2);
        switch (draw.below(3)) {
            case 0 -> body.setSphere(0.5);
            case 1 -> body.setCapsule(1, 0.5);
            default -> body.setBox(1, 0.7, 0.5);
        }
        Xyz center = new Xyz(draw.between(0, 4), body.isBox() ? -overhang : overhang, draw.between(0.45, 0.55));
        Frame.setVector(body.frame, CENTER, turn.apply(center).toVec3());
        Frame.setRotation(
                body.frame,
                Turn.about(Xyz.Z, draw.coin() ? 0 : draw.angle()).then(turn).toMat3());
        boolean isOverTriangle = overhang == 0 || (center.x() > 0.5 && center.x() < 3.5);
        ContactResult contact = new ContactResult();
        cover("over the triangle", 80, isOverTriangle);

        if (isOverTriangle) {
            assertThat(NarrowPhase.separate(triangle, body, 0.1, work, contact)).isTrue();
            Triangle face = triangle.triangle();
            assertThat(new Vec3(contact.normalX, contact.normalY, contact.normalZ))
                    .isEqualTo(new Vec3(face.normalX, face.normalY, face.normalZ));
            assertThat(contact.penetration).isCloseTo(0.5 - center.z(), within(1e-14));
        }
    }

    @Slow
    @Property
    void aPatchStaysOnTheTriangle(@ForAll Draw draw) {
        TriangleScene scene = new TriangleScene(draw);
        PatchPoints points = new PatchPoints();
        int face = scene.away.dot(scene.faceNormal()) > 0 ? 0 : 1;
        Xyz normal = scene.faceNormal().times(1 - 2 * face);
        new PartPatch().clipToFace(scene.triangle, face, scene.body, points);
        cover("has points", 40, points.size() > 0);

        double tolerance = scene.accuracy(0).ofPoint();
        for (int i = 0; i < points.size(); i++) {
            MutableVec3 position = points.position(i, new MutableVec3());
            Xyz point = scene.local(position.x, position.y, position.z);
            assertThat(scene.triangleCloud.distanceToSurface(point)).isLessThanOrEqualTo(tolerance);
            assertThat(scene.bodyCloud.distanceToSurface(point.minus(normal.times(points.depth(i)))))
                    .isLessThanOrEqualTo(tolerance + scene.body.radius);
        }
    }

    /** The points of both paths are merged into one manifold, so they must name the body's features alike. */
    @Property
    void aPatchOnATriangleIsThatOnTheSameFlatHull(@ForAll Draw draw, @ForAll Turn turn) {
        List<Xyz> corners = List.of(Xyz.ZERO, new Xyz(3, 0, 0), new Xyz(1, 2, 0));
        Core hull = ConvexSpec.hull(corners).toShape().core(), triangle = new Core(), body = new Core();
        TriangleScene.setTriangle(triangle, corners);
        switch (draw.below(4)) {
            case 0 -> body.setSphere(0.5);
            case 1 -> body.setCapsule(1, 0.5);
            default -> body.setBox(draw.between(0.5, 2), draw.between(0.5, 2), draw.between(0.5, 2));
        }
        Frame.setVector(body.frame, CENTER, draw.between(0, 3), draw.between(0, 2), 1);
        Frame.setRotation(
                body.frame, turn.then(Turn.about(draw.direction(), 0.1)).toMat3());
        PatchPoints expected = new PatchPoints(), actual = new PatchPoints();
        int top = CoreFaces.normal(hull, 0, new MutableVec3()).z > 0 ? 0 : 1;
        new PartPatch().clipToFace(hull, top, body, expected);
        new PartPatch().clipToFace(triangle, 0, body, actual);
        cover("has points", 70, actual.size() > 0);

        assertEachPointIsIn(expected, actual, body);
        assertEachPointIsIn(actual, expected, body);
    }

    private static void assertEachPointIsIn(PatchPoints some, PatchPoints others, Core body) {
        for (int i = 0; i < some.size(); i++) {
            int twin = -1;
            for (int j = 0; j < others.size(); j++) {
                MutableVec3 apart =
                        some.position(i, new MutableVec3()).addScaled(others.position(j, new MutableVec3()), -1);
                twin = apart.dot(apart) < 1e-20 ? j : twin;
            }
            assertThat(twin).isNotNegative();
            assertThat(others.depth(twin)).isCloseTo(some.depth(i), within(1e-10));
            // The two paths measure differently how near a vertex is, so only one of them may have snapped to it.
            int id = some.bodyFeature(i), otherId = others.bodyFeature(twin);
            if ((id % 4 == 0) == (otherId % 4 == 0) || body.kind == CoreKind.POINT) {
                assertThat(otherId).isEqualTo(id);
            }
        }
    }

    /** Two triangles take the general algorithms, which need the planes and edge directions of both. */
    @Property
    void twoTrianglesOfAnyOutlineHaveTheLeastDepth(@ForAll Draw draw) {
        TriangleScene scene = new TriangleScene(draw), second = new TriangleScene(draw);
        Xyz shift = draw.coin() ? Xyz.ZERO : draw.within(0.3 * scene.unit);
        List<Xyz> corners = second.triangleCloud.points().stream()
                .map(corner ->
                        corner.times(scene.unit / second.unit).plus(shift).plus(scene.origin))
                .toList();
        Core other = new Core();
        TriangleScene.setTriangle(other, corners);
        PointCloud cloud = PointCloud.ofTriangle(
                corners.stream().map(corner -> corner.minus(scene.origin)).toList());
        double size = max(TriangleScene.diagonal(cloud), TriangleScene.diagonal(scene.triangleCloud));
        double tolerance = new Accuracy(size, scene.origin.length() + shift.length()).ofPenetration();
        ContactResult contact = new ContactResult();
        NarrowPhase.separate(scene.triangle, other, Double.POSITIVE_INFINITY, work, contact);
        cover("crossing", 1, contact.penetration > tolerance);

        assertThat(contact.penetration).isCloseTo(scene.triangleCloud.depthIn(cloud), within(tolerance));
        assertThat(new Xyz(contact.normalX, contact.normalY, contact.normalZ).length())
                .isCloseTo(1, within(1e-14));
        assertThat(contact.pointX + contact.pointY + contact.pointZ).isFinite();
    }
}
