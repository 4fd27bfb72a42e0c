package io.github.sepaxis.convex;

import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.box.EdgeEdgeContactBuilder;
import io.github.sepaxis.box.FaceVertexContactBuilder;
import io.github.sepaxis.box.SatBoxBox;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.contact.MutableClosestPoints;
import io.github.sepaxis.contact.MutableContact;
import io.github.sepaxis.contact.MutableHit;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.contact.MutableClosestPoints2D;
import io.github.sepaxis.planar.contact.MutableContact2D;
import io.github.sepaxis.planar.contact.MutableHit2D;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.polygon.EdgeVertexContactBuilder;
import io.github.sepaxis.planar.polygon.PolygonCollider;
import io.github.sepaxis.planar.polygon.SatPolygonPolygon;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.shape.OrientedBox;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Passes null for each shape and each buffer of every query, and expects the argument's name as the message. */
class NullArgumentsTest {
    private static final List<Object> VALID = List.of(
            OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, new Vec3(1, 1, 1)),
            ConvexPolygon.of(List.of(new Vec2(0, 0), new Vec2(1, 0), new Vec2(0, 1))),
            Vec3.UNIT_X,
            new Vec2(1, 0),
            new MutableContact(),
            new MutableContact2D(),
            new Manifold(),
            new Manifold2D(),
            new MutableClosestPoints(),
            new MutableClosestPoints2D(),
            new MutableHit(),
            new MutableHit2D());

    static Stream<Method> queries() {
        return Stream.of(
                        ConvexCollider.class,
                        ConvexCollider2D.class,
                        BoxCollider.class,
                        PolygonCollider.class,
                        SatBoxBox.class,
                        SatPolygonPolygon.class,
                        FaceVertexContactBuilder.class,
                        EdgeEdgeContactBuilder.class,
                        EdgeVertexContactBuilder.class)
                .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
                .filter(method -> Modifier.isPublic(method.getModifiers())
                        && !method.getName().matches(".*(Cores|OnAxis)"));
    }

    @ParameterizedTest
    @MethodSource("queries")
    void theMessageNamesTheArgument(Method query) {
        Class<?>[] types = query.getParameterTypes();
        List<String> names = switch (query.getName()) {
            case "raycast" -> List.of("from", "to", "shape", "out");
            case "sweep" -> List.of("a", "motionA", "b", "motionB", "out");
            default -> List.of("a", "b", "out", "out");
        };
        for (int i = 0; i < types.length; i++) {
            if (!types[i].isPrimitive()) {
                Object[] arguments =
                        Arrays.stream(types).map(NullArgumentsTest::valid).toArray();
                arguments[i] = null;

                assertThatNullPointerException()
                        .isThrownBy(() -> call(query, arguments))
                        .withMessage(names.get(i));
            }
        }
    }

    private static Object valid(Class<?> type) {
        return type.isPrimitive()
                ? Integer.valueOf(0)
                : VALID.stream().filter(type::isInstance).findFirst().orElseThrow();
    }

    private static void call(Method query, Object[] arguments) throws Throwable {
        try {
            query.invoke(null, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }
}
