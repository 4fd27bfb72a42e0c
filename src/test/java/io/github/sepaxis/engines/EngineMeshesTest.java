package io.github.sepaxis.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.g3d.utils.MeshBuilder;
import com.badlogic.gdx.graphics.g3d.utils.shapebuilders.SphereShapeBuilder;
import com.badlogic.gdx.math.Intersector;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.collision.Ray;
import com.jme3.collision.CollisionResult;
import com.jme3.collision.CollisionResults;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.mesh.IndexBuffer;
import com.jme3.scene.shape.Cylinder;
import com.jme3.scene.shape.Sphere;
import com.jme3.scene.shape.StripBox;
import com.jme3.scene.shape.Torus;
import com.jme3.util.BufferUtils;
import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.query.ShapeCollider;
import io.github.sepaxis.shape.TriangleMesh;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Xyz;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Loads the engines' own meshes, and holds rays against the engines' own picking. */
class EngineMeshesTest {
    @ParameterizedTest
    @ValueSource(ints = {12, 190})
    void libGdxBuffersGiveTheHitsOfItsIntersector(int divisions) {
        MeshBuilder builder = new MeshBuilder();
        builder.begin(
                new VertexAttributes(
                        VertexAttribute.Normal(), VertexAttribute.Position(), VertexAttribute.TexCoords(0)),
                GL20.GL_TRIANGLES);
        SphereShapeBuilder.build(builder, 40, 60, 80, divisions, divisions);
        int offset = builder.getAttributes().findByUsage(VertexAttributes.Usage.Position).offset / 4;
        int stride = builder.getAttributes().vertexSize / 4;
        float[] data = new float[builder.getNumVertices() * stride];
        short[] indices = new short[builder.getNumIndices()];
        builder.getVertices(data, 0);
        builder.getIndices(indices, 0);

        TriangleMesh mesh = TriangleMesh.fromVertices(data, offset, stride, builder.getNumVertices(), indices);

        assertThat(mesh.triangleCount()).isEqualTo(indices.length / 3);
        assertThat(builder.getNumVertices() > Short.MAX_VALUE).isEqualTo(divisions == 190);
        Draw draw = new Draw(divisions);
        for (int i = 0; i < 100; i++) {
            Xyz direction = draw.direction();
            Hit hit = ShapeCollider.raycast(Vec3.ZERO, direction.times(50).toVec3(), mesh)
                    .orElseThrow();
            Vector3[] corners = new Vector3[3];
            for (int corner = 0; corner < 3; corner++) {
                int at = offset + stride * Short.toUnsignedInt(indices[3 * (int) hit.part() + corner]);
                corners[corner] = new Vector3(data[at], data[at + 1], data[at + 2]);
            }
            Ray ray = new Ray(
                    Vector3.Zero, new Vector3((float) direction.x(), (float) direction.y(), (float) direction.z()));
            Vector3 point = new Vector3();
            assertThat(Intersector.intersectRayTriangle(ray, corners[0], corners[1], corners[2], point))
                    .isTrue();
            assertThat(hit.point().distanceTo(new Vec3(point.x, point.y, point.z)))
                    .isLessThan(1e-4);
        }
    }

    @ParameterizedTest
    @MethodSource("jMonkeyMeshes")
    void jMonkeyBuffersGiveTheHitsOfItsPicking(Mesh source) {
        IndexBuffer list = source.getIndicesAsList();
        int[] indices = new int[list.size()];
        Arrays.setAll(indices, list::get);

        TriangleMesh mesh =
                TriangleMesh.of(BufferUtils.getFloatArray(source.getFloatBuffer(VertexBuffer.Type.Position)), indices);

        Geometry geometry = new Geometry("level", source);
        Draw draw = new Draw(indices.length);
        int hits = 0;
        for (int i = 0; i < 100; i++) {
            Xyz from = draw.direction().times(8),
                    direction = draw.within(2).minus(from).unit();
            CollisionResults results = new CollisionResults();
            geometry.collideWith(new com.jme3.math.Ray(vector(from), vector(direction)), results);
            Optional<Hit> hit = ShapeCollider.raycast(
                    from.toVec3(), from.plus(direction.times(20)).toVec3(), mesh);
            assertThat(hit.isPresent()).isEqualTo(results.size() > 0);
            if (hit.isPresent()) {
                CollisionResult closest = results.getClosestCollision();
                assertThat(hit.get().part()).isEqualTo(closest.getTriangleIndex());
                assertThat(20 * hit.get().fraction()).isCloseTo(closest.getDistance(), within(1e-4));
                hits++;
            }
        }
        assertThat(hits).isGreaterThan(30);
    }

    static Stream<Mesh> jMonkeyMeshes() {
        return Stream.of(
                new Sphere(12, 16, 2),
                new Torus(16, 8, 0.7f, 1.5f),
                new Cylinder(3, 12, 1.5f, 3, true),
                new StripBox(1, 2, 1.5f));
    }

    private static Vector3f vector(Xyz v) {
        return new Vector3f((float) v.x(), (float) v.y(), (float) v.z());
    }
}
