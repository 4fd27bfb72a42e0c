package io.github.sepaxis.architecture;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static io.github.sepaxis.architecture.Library.CLASSES;
import static io.github.sepaxis.architecture.Library.ROOT;

import java.util.List;
import org.junit.jupiter.api.Test;

class LayeringTest {
    /** From the first layer to the last, each with its 2D twin. */
    private static final List<List<String>> LAYERS = List.of(
            List.of("math"),
            List.of("internal.."),
            List.of("shape", "planar.shape"),
            List.of("contact", "planar.contact"),
            List.of("box", "planar.polygon"),
            List.of("convex", "planar.convex"),
            List.of("batch"),
            List.of("world"),
            List.of("draw"));

    @Test
    void everyClassIsInALayer() {
        classes().should().resideInAnyPackage(layers(0, LAYERS.size())).check(CLASSES);
    }

    @Test
    void noLayerUsesALaterOne() {
        for (int layer = 1; layer < LAYERS.size(); layer++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(layers(layer - 1, layer))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(layers(layer, LAYERS.size()))
                    .check(CLASSES);
        }
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching(ROOT + "(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void onlyWorldsAndPicturesKnowBothSpaces() {
        String[] solid = {ROOT + "shape", ROOT + "contact", ROOT + "box", ROOT + "convex", ROOT + "batch"};
        String planar = ROOT + "planar..";

        noClasses()
                .that()
                .resideInAnyPackage(solid)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(planar)
                .check(CLASSES);
        noClasses()
                .that()
                .resideInAPackage(planar)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(solid)
                .check(CLASSES);
    }

    @Test
    void nothingStaticOrThreadLocalCanBeReassigned() {
        fields().that().areStatic().should().beFinal().check(CLASSES);
        noClasses()
                .should()
                .dependOnClassesThat()
                .areAssignableTo(ThreadLocal.class)
                .check(CLASSES);
    }

    @Test
    void noArithmeticDependsOnThePlatform() {
        String inexact = "fma|a?(sin|cos|tan)h?|atan2|exp.*|log.*|pow|cbrt|hypot|random";

        noClasses()
                .should()
                .callMethodWhere(target(owner(equivalentTo(Math.class).or(equivalentTo(StrictMath.class))))
                        .and(target(nameMatching(inexact))))
                .check(CLASSES);
    }

    private static String[] layers(int from, int to) {
        return LAYERS.subList(from, to).stream()
                .flatMap(List::stream)
                .map(name -> ROOT + name)
                .toArray(String[]::new);
    }
}
