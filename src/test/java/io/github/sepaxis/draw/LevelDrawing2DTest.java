package io.github.sepaxis.draw;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.shape.Chain;
import io.github.sepaxis.planar.shape.Compound2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import java.util.List;
import org.junit.jupiter.api.Test;

class LevelDrawing2DTest {
    private static final Compound2D ELL =
            Compound2D.of(List.of(ConvexPolygon.of(0, 0, 2, 0, 2, 1, 0, 1), ConvexPolygon.of(0, 1, 1, 1, 0, 2)));

    @Test
    void aChainGivesEachSegmentThatHasALengthInOrder() {
        Chain loop = Chain.loop(0, 0, 4, 0, 4, 0, 4, 3).transformed(Pose2D.of(new Vec2(10, 0), Math.PI / 2));
        Vec3 a = new Vec3(10, 0, 0), b = new Vec3(10, 4, 0), c = new Vec3(7, 4, 0);

        assertThat(Segments.of(sink -> Wireframe2D.draw(loop, sink)).ends()).containsExactly(a, b, b, c, c, a);
    }

    @Test
    void aCompoundGivesTheOutlineOfEachPart() {
        Compound2D moved = ELL.translated(new Vec2(5, 0));

        assertThat(Segments.of(sink -> Wireframe2D.draw(moved, sink)).all)
                .hasSize(7)
                .isEqualTo(Segments.of(sink -> {
                            Wireframe2D.draw(moved.part(0), sink);
                            Wireframe2D.draw(moved.part(1), sink);
                        })
                        .all);
    }

    @Test
    void aPictureFillsEachPartOfACompoundButNotALoop() throws Exception {
        ParsedSvg picture = ParsedSvg.of(new SvgScene2D()
                .add(ELL, 0x2563eb)
                .add(Chain.loop(3, 0, 5, 0, 5, 2), 0xd97706)
                .toSvg());

        assertThat(picture.all("path"))
                .extracting(path -> path.getAttribute("fill"))
                .containsExactly("#2563eb", "#2563eb", "");
        assertThat(picture.pathPoints()).allMatch(picture.frame()::contains);
    }

    @Test
    void shapesWithoutPartsDrawNothing() throws Exception {
        String svg = new SvgScene2D()
                .add(Compound2D.of(List.of()), 0)
                .add(Chain.open(1, 1, 1, 1), 0)
                .toSvg();

        assertThat(ParsedSvg.of(svg).all("path")).isEmpty();
    }
}
