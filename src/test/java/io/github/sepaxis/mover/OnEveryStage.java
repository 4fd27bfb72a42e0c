package io.github.sepaxis.mover;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs a test in 2D and 3D, on every way of building its level, and also mirrored and tilted. */
@Retention(RetentionPolicy.RUNTIME)
@ParameterizedTest
@MethodSource("io.github.sepaxis.mover.Stage$Setup#all")
@interface OnEveryStage {}
