package io.github.sepaxis.draw;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Compound;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.shape.TriangleMesh;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class LevelDrawingTest {
    private static final float[] SQUARE = {0, 0, 0, 2, 0, 0, 2, 2, 0, 0, 0, 0, 2, 2, 0, 0, 2, 0};
    private static final Pose POSE = Pose.of(new Vec3(5, 6, 7), Mat3.fromQuaternion(0, 1, 0, 0));

    @Test
    void aSoupShowsItsSharedEdgeOnceAndWhereItWasPlaced() {
        TriangleMesh mesh = TriangleMesh.fromTriangles(SQUARE).transformed(POSE);
        Vec3 a = new Vec3(5, 6, 7), b = new Vec3(3, 6, 7), c = new Vec3(3, 8, 7), d = new Vec3(5, 8, 7);

        assertThat(Segments.of(sink -> Wireframe.draw(mesh, sink)).undirected())
                .containsExactlyInAnyOrder(Set.of(a, b), Set.of(b, c), Set.of(c, d), Set.of(d, a), Set.of(a, c));
    }

    @Test
    void aCompoundLooksLikeItsParts() throws Exception {
        Convex box = OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, new Vec3(1, 2, 3)), ball = Sphere.of(Vec3.UNIT_X, 2);
        Compound compound = Compound.of(List.of(box, ball)).transformed(POSE);
        Segments ofParts = new Segments();
        SvgScene parts = new SvgScene();
        for (Convex part : List.of(box, ball)) {
            Wireframe.draw(part.transformed(POSE), ofParts);
            parts.add(part.transformed(POSE), 0);
        }

        assertThat(Segments.of(sink -> Wireframe.draw(compound, sink)).all).isEqualTo(ofParts.all);
        assertThat(Set.copyOf(
                        ParsedSvg.of(new SvgScene().add(compound, 0).toSvg()).pathPoints()))
                .isEqualTo(Set.copyOf(ParsedSvg.of(parts.toSvg()).pathPoints()));
    }

    @Test
    void onlyAOneSidedMeshIsUnpaintedFromBehind() throws Exception {
        TriangleMesh mesh = TriangleMesh.fromTriangles(SQUARE);

        assertThat(paintedFaces(mesh, Vec3.UNIT_Z)).isEqualTo(2);
        assertThat(paintedFaces(mesh, Vec3.UNIT_Z.negated())).isEqualTo(2);
        assertThat(paintedFaces(mesh.oneSided(), Vec3.UNIT_Z)).isEqualTo(2);
        assertThat(paintedFaces(mesh.oneSided(), Vec3.UNIT_Z.negated())).isZero();
    }

    @Test
    void emptyShapesDrawNothing() throws Exception {
        for (Shape empty : List.of(TriangleMesh.fromTriangles(new float[9]), Compound.of(List.of()))) {
            assertThat(Segments.of(sink -> Wireframe.draw(empty, sink)).all).isEmpty();
            assertThat(paintedFaces(empty, Vec3.UNIT_Z)).isZero();
        }
    }

    @Test
    void aMeshWhoseCornersRoundTogetherFarAwayStillMakesAPicture() throws Exception {
        TriangleMesh mesh = TriangleMesh.fromTriangles(SQUARE).translated(new Vec3(1e20, 1e20, 0));

        assertThat(paintedFaces(mesh, Vec3.UNIT_Z)).isEqualTo(2);
    }

    private static long paintedFaces(Shape shape, Vec3 towardsViewer) throws Exception {
        return ParsedSvg.of(new SvgScene(towardsViewer).add(shape, 0).toSvg()).all("path").stream()
                .filter(path -> path.hasAttribute("fill-opacity"))
                .count();
    }
}
