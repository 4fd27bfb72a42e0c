package io.github.sepaxis.engines;

import static io.github.sepaxis.testing.Coverage.coverBothWays;
import static io.github.sepaxis.testing.Geometry.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Intersector;
import com.badlogic.gdx.math.Matrix3;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Polygon;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.collision.BoundingBox;
import com.badlogic.gdx.math.collision.OrientedBoundingBox;
import com.badlogic.gdx.math.collision.Ray;
import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.contact.Contact2D;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.polygon.PolygonCollider;
import io.github.sepaxis.planar.shape.Capsule2D;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Model;
import io.github.sepaxis.testing.Xyz;
import java.util.Optional;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;

@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
class LibGdxTest {
    private static final Aabb LOCAL = Aabb.of(new Vec3(-1, 0, -0.5), new Vec3(1, 3, 0.5));
    private static final float[] SQUARE = {0, 0, 2, 0, 2, 2, 0, 2};

    @Property
    void invertedMatricesAreTaken(@ForAll Draw draw) {
        float scale = (float) draw.magnitude(1e-6, 1e6);
        Matrix4 matrix = rigid(draw, draw.magnitude(1, 1e9))
                .scale(scale, (float) (scale * draw.magnitude(1, 30)), -scale)
                .rotate(quaternion(draw))
                .inv();

        Model.of(LOCAL, matrix.val).assertHeldBy(OrientedBox.fromBounds(LOCAL, matrix.val));
    }

    @Property(tries = 300)
    void poseCrossesBothWays(@ForAll Draw draw) {
        Matrix4 matrix = rigid(draw, 10).inv();

        Pose pose = Pose.fromMatrix(matrix.val);

        assertClose(pose.transform(new Vec3(1, 2, 3)), xyz(new Vector3(1, 2, 3).mul(matrix)), 1e-5);
        float[] q = pose.rotation().toQuaternion(new float[4]);
        Matrix4 back = new Matrix4(new Quaternion(q[0], q[1], q[2], q[3])).trn(matrix.getTranslation(new Vector3()));
        assertThat(back.val).containsExactly(matrix.val, within(1e-5f));
        assertThat(pose.toMatrix(new Matrix4().val)).containsExactly(matrix.val, within(1e-5f));
    }

    @Property(tries = 300)
    void planarPoseCrossesBothWays(@ForAll Draw draw) {
        float radians = (float) draw.between(-3, 3);
        Matrix3 matrix = new Matrix3().translate(3, -4).rotateRad(radians);
        Matrix4 spatial = new Matrix4().translate(3, -4, 9).rotateRad(Vector3.Z, radians);

        for (Pose2D pose : new Pose2D[] {Pose2D.fromMatrix(matrix.val), Pose2D.fromMatrix(spatial.val)}) {
            assertThat(pose.position()).isEqualTo(new Vec2(3, -4));
            assertThat(pose.rotation()).isCloseTo(radians, within(1e-5));
            assertThat(pose.toMatrix(new float[9])).containsExactly(matrix.val, within(1e-5f));
        }
    }

    @Property(tries = 300)
    void theirTranslationVectorIsOursForA(@ForAll Draw draw) {
        Polygon a = new Polygon(SQUARE);
        a.setRotation((float) draw.between(5, 85));
        a.setPosition((float) draw.between(-2, 4), (float) draw.between(-3, 2));
        Intersector.MinimumTranslationVector mtv = new Intersector.MinimumTranslationVector();

        Optional<Contact2D> contact =
                PolygonCollider.collide(ConvexPolygon.of(a.getTransformedVertices()), ConvexPolygon.of(SQUARE));

        boolean theyHit = Intersector.overlapConvexPolygons(a, new Polygon(SQUARE), mtv);
        coverBothWays("hit", 25, theyHit);
        assertThat(contact.isPresent()).isEqualTo(theyHit);
        contact.ifPresent(found -> {
            Vec2 normal = new Vec2(mtv.normal.x, mtv.normal.y);
            assertThat(found.penetration()).isCloseTo(mtv.depth, within(1e-5));
            assertThat(found.normal().negated().distanceTo(normal)).isLessThan(1e-5);
            assertThat(found.mtvForA().distanceTo(normal.times(mtv.depth))).isLessThan(1e-5);
        });
    }

    @Property(tries = 300)
    void boxesAndRaysAgree(@ForAll Draw draw) {
        BoundingBox bounds = new BoundingBox(new Vector3(-1, 0, -0.5f), new Vector3(1, 3, 0.5f));
        OrientedBoundingBox a = new OrientedBoundingBox(bounds, rigid(draw, 1));
        OrientedBoundingBox b = new OrientedBoundingBox(bounds, rigid(draw, 1));
        OrientedBox box = OrientedBox.fromBounds(LOCAL, a.transform.val);
        Vector3 theirs = new Vector3();
        boolean theirRayHits =
                Intersector.intersectRayOrientedBounds(new Ray(new Vector3(-9, 0, 0), Vector3.X), a, theirs);
        coverBothWays("boxes hit", 15, a.intersects(b));
        coverBothWays("ray hits", 25, theirRayHits);

        assertThat(BoxCollider.intersects(box, OrientedBox.fromBounds(LOCAL, b.transform.val)))
                .isEqualTo(a.intersects(b));
        var hit = ConvexCollider.raycast(new Vec3(-9, 0, 0), new Vec3(9, 0, 0), box);
        assertThat(hit.isPresent()).isEqualTo(theirRayHits);
        hit.ifPresent(found -> assertClose(found.point(), xyz(theirs), 1e-3));
    }

    @Example
    void touchingCountsExceptForTheirRectanglesAndCircles() {
        float[] beside = {2, 0, 4, 0, 4, 2, 2, 2};

        assertThat(PolygonCollider.intersects(ConvexPolygon.of(SQUARE), ConvexPolygon.of(beside)))
                .isTrue();
        assertThat(Intersector.overlapConvexPolygons(SQUARE, beside, null)).isTrue();
        assertThat(Intersector.overlaps(new Rectangle(0, 0, 2, 2), new Rectangle(2, 0, 2, 2)))
                .isFalse();
        assertThat(new com.badlogic.gdx.math.Circle(0, 0, 1).overlaps(new com.badlogic.gdx.math.Circle(2, 0, 1)))
                .isFalse();
    }

    @Example
    void onlyWeCountASegmentInside() {
        assertThat(ConvexCollider2D.raycast(new Vec2(0.5, 1), new Vec2(1.5, 1), ConvexPolygon.of(SQUARE)))
                .hasValueSatisfying(hit -> assertThat(hit.startedInside()).isTrue());
        assertThat(Intersector.intersectSegmentPolygon(new Vector2(0.5f, 1), new Vector2(1.5f, 1), new Polygon(SQUARE)))
                .isFalse();
    }

    @Example
    void segmentAndPointAreRoundShapesWithoutRadius() {
        assertThat(ConvexCollider2D.distance(Capsule2D.of(Vec2.ZERO, new Vec2(4, 1), 0), Circle.of(new Vec2(1, 3), 0)))
                .isCloseTo(Intersector.distanceSegmentPoint(0, 0, 4, 1, 1, 3), within(1e-6));
    }

    private static Matrix4 rigid(Draw draw, double reach) {
        Xyz at = draw.within(reach);
        return new Matrix4(quaternion(draw)).trn((float) at.x(), (float) at.y(), (float) at.z());
    }

    private static Quaternion quaternion(Draw draw) {
        Xyz axis = draw.direction();
        return new Quaternion()
                .setFromAxisRad((float) axis.x(), (float) axis.y(), (float) axis.z(), (float) draw.angle());
    }

    private static Xyz xyz(Vector3 v) {
        return new Xyz(v.x, v.y, v.z);
    }
}
