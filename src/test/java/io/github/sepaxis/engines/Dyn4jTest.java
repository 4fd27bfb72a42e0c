package io.github.sepaxis.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.ClosestPoints2D;
import io.github.sepaxis.planar.contact.Contact2D;
import io.github.sepaxis.planar.contact.Hit2D;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.shape.Capsule2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import org.dyn4j.collision.manifold.ClippingManifoldSolver;
import org.dyn4j.collision.manifold.Manifold;
import org.dyn4j.collision.narrowphase.Gjk;
import org.dyn4j.collision.narrowphase.Penetration;
import org.dyn4j.collision.narrowphase.Raycast;
import org.dyn4j.collision.narrowphase.Sat;
import org.dyn4j.collision.narrowphase.Separation;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.Ray;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;

/** Holds the manual's table for people who come from dyn4j to what dyn4j does. */
@Domain(Generators.class)
class Dyn4jTest {
    private static final ConvexPolygon OURS = ConvexPolygon.rectangle(Vec2.ZERO, new Vec2(2, 1));
    private final Convex theirs = Geometry.createRectangle(4, 2);
    private final Transform identity = new Transform();

    @Property(tries = 300)
    void penetrationHasOurNormalAndManifoldTheOpposite(@ForAll Draw draw) {
        Transform transform = transform(draw, 1.9);
        Penetration penetration = new Penetration();
        Manifold theirManifold = new Manifold();
        Manifold2D manifold = new Manifold2D();
        new Sat().detect(theirs, identity, theirs, transform, penetration);

        Contact2D contact = ConvexCollider2D.collide(OURS, placed(transform)).orElseThrow();
        ConvexCollider2D.manifold(OURS, placed(transform), 0, manifold);

        assertClose(contact.normal(), penetration.getNormal());
        assertThat(contact.penetration()).isCloseTo(penetration.getDepth(), within(1e-9));
        new ClippingManifoldSolver().getManifold(penetration, theirs, identity, theirs, transform, theirManifold);
        assertClose(manifold.normal().negated(), theirManifold.getNormal());
    }

    @Property(tries = 300)
    void separationHasOurClosestPoints(@ForAll Draw draw) {
        Transform transform = transform(draw, 6);
        Separation separation = new Separation();
        new Gjk().distance(theirs, identity, theirs, transform, separation);

        ClosestPoints2D closest =
                ConvexCollider2D.closestPoints(OURS, placed(transform)).orElseThrow();

        assertClose(closest.pointA(), separation.getPoint1());
        assertClose(closest.pointB(), separation.getPoint2());
    }

    @Property(tries = 300)
    void raycastHasOurDistanceAndNormal(@ForAll Draw draw) {
        Transform transform = transform(draw, 0.9);
        Raycast raycast = new Raycast();
        new Gjk().raycast(new Ray(new Vector2(-9, 0), 0), 20, theirs, transform, raycast);

        Hit2D hit = ConvexCollider2D.raycast(new Vec2(-9, 0), new Vec2(11, 0), placed(transform))
                .orElseThrow();

        assertThat(20 * hit.fraction()).isCloseTo(raycast.getDistance(), within(1e-3));
        assertThat(hit.surfaceNormal().distanceTo(vec(raycast.getNormal()))).isLessThan(1e-3);
    }

    @Example
    void onlyWeCountARayFromInside() {
        assertThat(ConvexCollider2D.raycast(Vec2.ZERO, new Vec2(9, 0), OURS))
                .hasValueSatisfying(hit -> assertThat(hit.startedInside()).isTrue());
        assertThat(new Gjk().raycast(new Ray(new Vector2(), 0), 9, theirs, identity, new Raycast()))
                .isFalse();
    }

    @Example
    void theirCapsuleIsMeasuredOverItsCaps() {
        Capsule2D capsule = Capsule2D.of(new Vec2(-1, 0), new Vec2(1, 0), 1);
        var bounds = Geometry.createCapsule(4, 2).createAABB();

        assertClose(capsule.bounds().max(), new Vector2(bounds.getMaxX(), bounds.getMaxY()));
    }

    private static Transform transform(Draw draw, double distance) {
        Transform transform = new Transform();
        transform.rotate(draw.angle());
        transform.translate(Vector2.create(distance, draw.angle()));
        return transform;
    }

    private static ConvexPolygon placed(Transform transform) {
        return OURS.transformed(Pose2D.of(vec(transform.getTranslation()), transform.getRotationAngle()));
    }

    private static Vec2 vec(Vector2 v) {
        return new Vec2(v.x, v.y);
    }

    private static void assertClose(Vec2 actual, Vector2 expected) {
        assertThat(actual.distanceTo(vec(expected)))
                .as("from %s to %s", actual, expected)
                .isLessThan(1e-6);
    }
}
