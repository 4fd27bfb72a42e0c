package io.github.sepaxis.engines;

import static io.github.sepaxis.testing.Geometry.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.jme3.math.Matrix4f;
import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Xyz;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;

@Domain(Generators.class)
class JMonkeyEngineTest {
    private static final Aabb LOCAL = Aabb.of(new Vec3(0, 0, 0), new Vec3(1, 2, 3));

    @Property(tries = 300)
    void boxOfANestedNodeHasItsCorners(@ForAll Draw draw) {
        Node parent = new Node();
        Node child = new Node();
        parent.attachChild(child);
        parent.setLocalTransform(rigid(draw).setScale(2, 1, 1));
        child.setLocalTransform(rigid(draw).setScale(0.5f, 3, 1));
        float[] matrix = new float[16];
        child.getWorldTransform().toTransformMatrix().get(matrix, false);

        OrientedBox box = OrientedBox.fromBounds(LOCAL, matrix);

        for (int i = 0; i < 8; i++) {
            Vector3f corner = new Vector3f(i & 1, i & 2, (i & 4) == 0 ? 0 : 3);
            assertClose(box.corner(i), xyz(child.localToWorld(corner, null)), 3e-5);
        }
    }

    @Property(tries = 300)
    void poseCrossesBothWays(@ForAll Draw draw) {
        Transform transform = rigid(draw);
        Quaternion q = transform.getRotation();
        Xyz moved = xyz(transform.transformVector(new Vector3f(1, 2, 3), null));

        Pose pose = Pose.of(
                xyz(transform.getTranslation()).toVec3(), Mat3.fromQuaternion(q.getX(), q.getY(), q.getZ(), q.getW()));

        assertClose(pose.transform(new Vec3(1, 2, 3)), moved, 1e-5);
        Matrix4f back = new Matrix4f();
        back.set(pose.toMatrix(new float[16]), false);
        assertClose(xyz(back.mult(new Vector3f(1, 2, 3))).toVec3(), moved, 1e-5);
        float[] out = pose.rotation().toQuaternion(new float[4]);
        assertThat(Math.abs(new Quaternion(out[0], out[1], out[2], out[3]).dot(q)))
                .isBetween(0.999999f, 1.000001f);
    }

    @Example
    void plainGetIsRejectedWithAdvice() {
        float[] matrix = new float[16];
        rigid(new Draw(1)).toTransformMatrix().get(matrix);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> OrientedBox.fromBounds(LOCAL, matrix))
                .withMessageContainingAll("is row-major", "get(array, false)");
    }

    private static Transform rigid(Draw draw) {
        Xyz at = draw.within(10);
        return new Transform(
                new Vector3f((float) at.x(), (float) at.y(), (float) at.z()),
                new Quaternion().fromAngles((float) draw.angle(), (float) draw.angle(), (float) draw.angle()));
    }

    private static Xyz xyz(Vector3f v) {
        return new Xyz(v.x, v.y, v.z);
    }
}
