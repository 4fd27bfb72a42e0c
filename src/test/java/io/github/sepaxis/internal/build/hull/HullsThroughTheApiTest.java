package io.github.sepaxis.internal.build.hull;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.internal.build.hull.Clouds.Solid;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Xyz;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;

@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
class HullsThroughTheApiTest {

    @Property(tries = 100)
    void aDistantFloatMeshGetsItsFacesBack(@ForAll Draw draw) {
        Solid solid = Clouds.coveredSolid(draw);
        double[] xyz = Clouds.flatten(Clouds.placed(draw, solid.points(), 100));
        float[] floats = new float[xyz.length];
        for (int i = 0; i < xyz.length; i++) {
            floats[i] = (float) xyz[i];
        }
        ConvexHull hull = ConvexHull.fromVertices(floats, 0, 3, floats.length / 3);
        assertThat(List.of(hull.vertexCount(), hull.edgeCount(), hull.faceCount()))
                .containsExactly(solid.vertices(), solid.vertices() + solid.faces() - 2, solid.faces());
    }

    @Property(tries = 200)
    void noVertexIsAboveAFaceAlongItsNormal(@ForAll Draw draw) {
        List<Xyz> points = Clouds.placed(draw, Clouds.coveredAwkward(draw), 0);
        ConvexHull hull = ConvexHull.of(points.stream().map(Xyz::toVec3).toList());
        double above = 0;
        for (int face = 0; face < hull.faceCount(); face++) {
            Xyz origin = Xyz.of(hull.vertex(hull.face(face).get(0))), normal = Xyz.of(hull.faceNormal(face));
            for (Vec3 vertex : hull.vertices()) {
                above = Math.max(above, Xyz.of(vertex).minus(origin).dot(normal));
            }
        }
        assertThat(above).isLessThan(1e-12);
    }
}
