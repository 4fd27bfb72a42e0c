package io.github.sepaxis.architecture;

import static io.github.sepaxis.architecture.Library.CLASSES;
import static io.github.sepaxis.architecture.Library.ROOT;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PublicSurfaceTest {
    private static final Map<String, Class<?>> EXPORTED = CLASSES.stream()
            .filter(type -> !type.getName().startsWith(ROOT + "internal."))
            .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
            .collect(Collectors.toMap(
                    type -> type.getName().substring(type.getPackageName().length() + 1), JavaClass::reflect));

    private static final Map<String, String> TWINS_BY_OTHER_NAMES = Map.of(
            "Sphere", "Circle",
            "VoxelGrid", "TileGrid",
            "VoxelGrid$Builder", "TileGrid$Builder",
            "BoxCollider", "PolygonCollider",
            "SatBoxBox", "SatPolygonPolygon",
            "FaceVertexContactBuilder", "EdgeVertexContactBuilder");

    /** What only three dimensions have. */
    private static final String SOLID_ONLY = ".*Z|z|toQuaternion|unchecked|columnsOf|pairIndex|.*OnAxis";

    @Test
    void onlyTheHiddenAccessorsShowInternalTypes() {
        Stream<Method> leaking = EXPORTED.values().stream()
                .flatMap(type -> Arrays.stream(type.getMethods()))
                .filter(method -> method.toGenericString().contains(ROOT + "internal."));

        assertThat(leaking.map(Method::getName).distinct())
                .containsExactlyInAnyOrder(
                        "core",
                        "composite",
                        "data",
                        "workspace",
                        "intersectsCores",
                        "collideCores",
                        "manifoldCores",
                        "collideOnAxis",
                        "manifoldOnAxis");
    }

    @Test
    void noOutsiderCanExtendAClass() {
        assertThat(EXPORTED.values())
                .filteredOn(type -> !type.isInterface() && !Modifier.isFinal(type.getModifiers()))
                .isNotEmpty()
                .allSatisfy(type -> assertThat(type.getDeclaredConstructors())
                        .noneMatch(made -> (made.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0));
    }

    @ParameterizedTest
    @MethodSource("twins")
    void twinsAnswerTheSameQuestionsByTheSameNames(List<String> twins) {
        assertThat(methodNames(twins.get(1))).containsExactlyInAnyOrderElementsOf(methodNames(twins.get(0)));
    }

    static Stream<List<String>> twins() {
        return EXPORTED.keySet().stream()
                .sorted()
                .map(solid -> List.of(solid, TWINS_BY_OTHER_NAMES.getOrDefault(solid, solid + "2D")))
                .filter(twins -> EXPORTED.containsKey(twins.get(1)));
    }

    private static Set<String> methodNames(String type) {
        return Arrays.stream(EXPORTED.get(type).getMethods())
                .map(Method::getName)
                .filter(name -> !name.matches(SOLID_ONLY))
                .map(name ->
                        name.replace("Vec2", "Vec3").replaceAll("^(quaternion.|rotation(Cos|Sin|Vector))$", "rotation"))
                .collect(Collectors.toSet());
    }
}
