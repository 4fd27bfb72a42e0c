package io.github.sepaxis.internal.composite;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.internal.build.mesh.InputMesh;
import io.github.sepaxis.internal.build.mesh.Positions;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Triangle;
import io.github.sepaxis.internal.tree.BoundsKind;
import io.github.sepaxis.internal.tree.BoundsQuery;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.shape.TriangleMesh;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MeshStoreTest {
    @Property(tries = 2000)
    void aRayVisitsEveryTriangleThatItPassesWithinItsThickness(@ForAll long seed) {
        Draw draw = new Draw(seed);
        double scale = draw.coin() ? 1 : draw.magnitude(1e-120, 1e15);
        Xyz shift = draw.within(draw.coin() ? 0 : draw.magnitude(1, 1e5));
        Xyz a = draw.within(1),
                side = draw.within(1),
                other = side.times(draw.between(-1, 2)).plus(draw.direction().times(draw.magnitude(1e-7, 1)));
        Xyz[] corners = Stream.of(a, a.plus(side), a.plus(other))
                .map(corner -> corner.plus(shift).times(scale))
                .toArray(Xyz[]::new);
        // The ray passes a corner or a point of an edge, often in the triangle's plane, and often begins or ends there.
        Xyz start = corners[draw.below(3)],
                target = start.plus(corners[draw.below(3)].minus(start).times(draw.between(0, 1)));
        Xyz motion = switch (draw.below(4)) {
            case 0 ->
                side.times(draw.between(-2, 2)).plus(other.times(draw.nudge())).times(scale);
            case 1 -> Xyz.ZERO.with(draw.below(3), scale * draw.nudge());
            default -> draw.within(scale * draw.magnitude(1e-3, 1e3));
        };
        double thickness = draw.coin() ? 0 : scale * draw.magnitude(1e-12, 0.1);
        Xyz offset = new Xyz(draw.sign(), draw.sign(), draw.sign()).times(thickness);
        Xyz from = target.plus(offset).minus(motion.times(draw.below(3) / 2.0));
        double rounding = 1e-15 * (target.length() + start.length() + motion.length() + thickness);

        assertThat(isVisited(corners, from, motion, thickness + rounding)).isTrue();
    }

    @Test
    void aRaySkipsATriangleWhoseBoundsAloneItMeets() {
        Xyz[] ramp = {new Xyz(0, 0, 0), new Xyz(4, 4, 0), new Xyz(0, 0, 4)};
        Xyz down = new Xyz(0, -6, 0);

        assertThat(isVisited(ramp, new Xyz(1, 5, 1), down, 0)).isTrue();
        assertThat(isVisited(ramp, new Xyz(2.01, 5, 2.01), down, 0.001))
                .as("beside the long edge")
                .isFalse();
        assertThat(isVisited(ramp, new Xyz(1, 7.01, 1), down, 0.001))
                .as("ends above")
                .isFalse();
        assertThat(isVisited(ramp, new Xyz(1, 0.99, 1), down, 0.001))
                .as("starts below")
                .isFalse();
        assertThat(isVisited(ramp, new Xyz(3, 3, 1.5), new Xyz(-1, -1, 1), 0.001))
                .as("in the plane")
                .isFalse();
    }

    @Property(tries = 500)
    void aPlacedTriangleKeepsItsAreaAndItsFront(@ForAll long seed) {
        Draw draw = new Draw(seed);
        double length = draw.magnitude(1e-100, 1e10), width = length * draw.magnitude(1e-13, 1);
        Turn turn = draw.turn();
        TriangleMesh mesh = TriangleMesh.fromTriangles(new double[] {0, 0, 0, length, 0, 0, length / 3, width, 0})
                .transformed(
                        Pose.of(draw.within(length * draw.magnitude(1, 1e19)).toVec3(), turn.toMat3()));
        Part<Core> part = new Part<>(new Core());

        mesh.composite().parts().load(0, 0, mesh.core(), part);

        Triangle triangle = part.core.triangle();
        assertThat(triangle.width / width).isBetween(0.5, 2.0);
        assertThat(new Xyz(triangle.normalX, triangle.normalY, triangle.normalZ).dot(turn.apply(new Xyz(0, 0, 1))))
                .isGreaterThan(0.9);
    }

    @Test
    void aTerrainTakesAtMost40BytesATriangleEvenAsASoup() throws IllegalAccessException {
        int cells = 100;
        float[] soup = new float[18 * cells * cells];
        for (int at = 0; at < soup.length; at += 3) {
            int cell = at / 18, corner = at / 3 % 6;
            int x = cell % cells + (corner >= 2 && corner != 4 ? 1 : 0),
                    z = cell / cells + (corner == 1 || corner >= 4 ? 1 : 0);
            soup[at] = x;
            soup[at + 1] = (float) (6 * Math.sin(0.031 * x + 0.017 * z) + 0.5 * Math.sin(0.43 * x + 2));
            soup[at + 2] = z;
        }

        MeshStore store = new MeshStore(InputMesh.soup(new Positions(soup)));

        assertThat(store.partCount()).isEqualTo(2L * cells * cells);
        assertThat(store.vertexCount()).isEqualTo((cells + 1) * (cells + 1));
        assertThat(bytesInArrays(store) / (double) store.partCount()).isBetween(22.0, 40.0);
    }

    @Test
    void theFingerprintFollowsTheContents() {
        float[] corners = {0, 0, 0, 1, 0, 0, 0, 1, 0}, other = {0, 0, 0, 1, 0, 0, 1, 1, 0};
        long fingerprint = new MeshStore(InputMesh.soup(new Positions(corners))).fingerprint();

        assertThat(new MeshStore(InputMesh.soup(new Positions(corners.clone()))).fingerprint())
                .isEqualTo(fingerprint);
        assertThat(new MeshStore(InputMesh.soup(new Positions(other))).fingerprint())
                .isNotEqualTo(fingerprint);
    }

    private static boolean isVisited(Xyz[] corners, Xyz from, Xyz motion, double thickness) {
        double[] soup = Stream.of(corners)
                .flatMapToDouble(at -> DoubleStream.of(at.x(), at.y(), at.z()))
                .toArray();
        BoundsQuery query = new BoundsQuery();
        query.bounds.setExpanded(
                query.bounds.set(from.x(), from.y(), from.z(), from.x(), from.y(), from.z()), thickness);
        query.motionX = motion.x();
        query.motionY = motion.y();
        query.motionZ = motion.z();
        query.kind = BoundsKind.POINT;
        query.limit = 1;
        new MeshStore(InputMesh.soup(new Positions(soup))).visitAlong(query, key -> BoundsQuery.STOP);
        return query.limit == BoundsQuery.STOP;
    }

    /** Adds up the arrays of numbers that an object of the library reaches. */
    private static long bytesInArrays(Object object) throws IllegalAccessException {
        if (object == null) {
            return 0;
        }
        if (object.getClass().isArray()) {
            return Array.getLength(object) * (object instanceof double[] || object instanceof long[] ? 8L : 4L);
        }
        long bytes = 0;
        for (Class<?> type = object.getClass(); type != Object.class; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!field.getType().isPrimitive() && !Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    bytes += bytesInArrays(field.get(object));
                }
            }
        }
        return bytes;
    }
}
