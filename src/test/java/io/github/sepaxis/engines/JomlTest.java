package io.github.sepaxis.engines;

import static io.github.sepaxis.testing.Geometry.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Model;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import org.joml.Matrix3x2f;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Quaterniond;
import org.joml.Vector2f;
import org.joml.Vector3d;

@Domain(Generators.class)
class JomlTest {
    private static final Aabb PLANK = Aabb.of(new Vec3(0, 1, -0.5), new Vec3(100, 1.02, 0.5));

    @Property(tries = 300)
    void boxHoldsTheCornersThatJomlComputes(@ForAll Turn parent, @ForAll Turn child, @ForAll Xyz at) {
        Matrix4d model = rigid(at, parent).scale(2, -1, 1).rotate(quaternion(child));

        OrientedBox box = OrientedBox.fromBounds(PLANK, model.get(new double[16]));

        for (int i = 0; i < 8; i++) {
            Vector3d corner = model.transformPosition(
                    new Vector3d((i & 1) == 0 ? 0 : 100, (i & 2) == 0 ? 1 : 1.02, (i & 4) == 0 ? -0.5 : 0.5));
            assertThat(box.contains(new Vec3(corner.x, corner.y, corner.z))).isTrue();
        }
    }

    @Example
    void plankStaysThinThroughHoursOfDrift() {
        Matrix4f step = new Matrix4f().rotation(0.01f, 0.6f, 0.48f, 0.64f);
        Matrix4f matrix = new Matrix4f();
        for (int i = 0; i < 1_000_000; i++) {
            matrix.mul(step);
        }
        float[] entries = matrix.get(new float[16]);
        Model model = Model.of(PLANK, entries);

        OrientedBox box = OrientedBox.fromBounds(PLANK, entries);

        assertThat(Math.abs(matrix.determinant() - 1)).as("drift").isGreaterThan(1e-3f);
        model.assertHeldBy(box);
        assertThat(model.volumeRatio(box)).isBetween(1.0, 1.02);
        assertThat(Pose.fromMatrix(entries).rotation().column0().distanceTo(box.axis(0)))
                .isLessThan(0.02);
    }

    @Property(tries = 300)
    void poseCrossesBothWays(@ForAll Turn turn, @ForAll Xyz at, @ForAll Xyz point) {
        Matrix4d model = rigid(at, turn);

        Pose pose = Pose.fromMatrix(model.get(new double[16]));

        Vector3d moved = model.transformPosition(new Vector3d(point.x(), point.y(), point.z()));
        assertClose(pose.transform(point.toVec3()), new Xyz(moved.x, moved.y, moved.z), 1e-13);
        assertThat(new Matrix4d().set(pose.toMatrix(new double[16])).equals(model, 1e-14))
                .isTrue();
        double[] q = pose.rotation().toQuaternion(new double[4]);
        assertThat(Math.abs(new Quaterniond(q[0], q[1], q[2], q[3]).dot(quaternion(turn))))
                .isBetween(1 - 1e-15, 1 + 1e-15);
    }

    @Property(tries = 300)
    void planarPoseCrossesBothWays(@ForAll Draw draw) {
        float radians = (float) draw.angle();
        Matrix3x2f model = new Matrix3x2f().translate(3, -4).rotate(radians);
        Matrix4f spatial = new Matrix4f().translate(3, -4, 0).rotateZ(radians);

        Pose2D pose = Pose2D.fromMatrix(model.get(new float[6]));

        Vector2f moved = model.transformPosition(new Vector2f(1, 2));
        assertThat(pose.transform(new Vec2(1, 2)).distanceTo(new Vec2(moved.x, moved.y)))
                .isLessThan(1e-3);
        assertThat(new Matrix3x2f().set(pose.toMatrix(new float[6])).equals(model, 1e-6f))
                .isTrue();
        assertThat(new Matrix4f().set(pose.toMatrix(new float[16])).equals(spatial, 1e-3f))
                .isTrue();
    }

    @Example
    void projectionIsRejected() {
        Matrix4f camera = new Matrix4f().perspective(1, 1.5f, 0.1f, 100).lookAt(1, 2, 3, 0, 0, 0, 0, 1, 0);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> OrientedBox.fromBounds(PLANK, camera.get(new float[16])))
                .withMessageContaining("is projective");
    }

    private static Matrix4d rigid(Xyz at, Turn turn) {
        return new Matrix4d().translation(at.x(), at.y(), at.z()).rotate(quaternion(turn));
    }

    private static Quaterniond quaternion(Turn turn) {
        return new Quaterniond(
                        turn.vector().x(), turn.vector().y(), turn.vector().z(), turn.w())
                .normalize();
    }
}
