package io.github.sepaxis.architecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.github.sepaxis.math.Vec3;

/** The classes that go into the jar. */
final class Library {
    static final String ROOT = "io.github.sepaxis.";

    static final JavaClasses CLASSES = new ClassFileImporter()
            .importUrl(Vec3.class.getProtectionDomain().getCodeSource().getLocation());

    private Library() {}
}
