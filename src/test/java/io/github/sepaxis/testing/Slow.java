package io.github.sepaxis.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Leaves a test class or method out of {@code mvn -Dquick test}. Use it on what takes more than about two seconds.
 *
 * <p>JUnit and jqwik each ignore the other's {@code @Tag}, so this carries both.
 */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@org.junit.jupiter.api.Tag("slow")
@net.jqwik.api.Tag("slow")
public @interface Slow {}
