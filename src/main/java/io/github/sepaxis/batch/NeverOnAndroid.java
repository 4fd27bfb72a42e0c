package io.github.sepaxis.batch;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Exempts a method that Android never calls from the build's check of Android's signatures. */
@Target(ElementType.METHOD)
@interface NeverOnAndroid {}
