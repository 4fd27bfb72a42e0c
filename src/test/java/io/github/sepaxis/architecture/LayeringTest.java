package io.github.sepaxis.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleNameStartingWith;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static io.github.sepaxis.architecture.Library.CLASSES;
import static io.github.sepaxis.architecture.Library.ROOT;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class LayeringTest {
    /** From the first layer to the last, each with its 2D twin. */
    private static final List<List<String>> LAYERS = List.of(
            List.of("internal.base"),
            List.of("math"),
            List.of("internal.geometry"),
            List.of("internal.build.."),
            List.of("internal.tree"),
            List.of("internal.grid"),
            List.of("internal.composite"),
            List.of("internal.mass"),
            List.of("internal.result"),
            List.of("internal.cast"),
            List.of("internal.solid", "internal.plane"),
            List.of("shape", "planar.shape"),
            List.of("contact", "planar.contact"),
            List.of("box", "planar.polygon"),
            List.of("internal.narrow"),
            List.of("internal.prefilter"),
            List.of("internal.level"),
            List.of("convex", "planar.convex"),
            List.of("query", "planar.query"),
            List.of("batch"),
            List.of("internal.world"),
            List.of("world"),
            List.of("mover"),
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
    void the2DAnd3DTwinsDoNotUseEachOther() {
        String[] solid = packages("internal.solid", "shape", "contact", "box", "convex", "query", "batch");
        String[] planar = packages("internal.plane", "planar..");

        noClasses()
                .that()
                .resideInAnyPackage(solid)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(planar)
                .check(CLASSES);
        noClasses()
                .that()
                .resideInAnyPackage(planar)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(solid)
                .check(CLASSES);
    }

    @Test
    void collidersBatchesAndWorldsReachTheAlgorithmsOnlyThroughTheNarrowPhase() {
        noClasses()
                .that()
                .resideInAnyPackage(packages("convex", "planar.convex", "batch", "internal.world", "world"))
                .should()
                .accessClassesThat(resideInAnyPackage(
                                packages("internal.cast", "internal.solid", "internal.plane", "box", "planar.polygon"))
                        .and(not(simpleNameStartingWith("Workspace"))))
                .check(CLASSES);
    }

    @Test
    void moversAreWrittenOnThePublicApiAlone() {
        noClasses()
                .that()
                .resideInAnyPackage(packages("mover"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages("internal.."))
                .check(CLASSES);
    }

    @Test
    void resultsHoldOnlyNumbers() {
        classes()
                .that()
                .resideInAnyPackage(packages("internal.result"))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        ROOT + "internal.result", ROOT + "internal.base", "java.lang", "java.util", "org.jspecify..")
                .check(CLASSES);
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(CLASSES.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.endsWith("-info")))
                .isNotEmpty()
                .doesNotHaveDuplicates();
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
        return packages(LAYERS.subList(from, to).stream().flatMap(List::stream).toArray(String[]::new));
    }

    private static String[] packages(String... names) {
        return Arrays.stream(names).map(name -> ROOT + name).toArray(String[]::new);
    }
}
