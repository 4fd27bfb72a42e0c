package io.github.sepaxis.testing;

import java.util.Arrays;

/** A shape as the case files write it: a tag such as {@code box}, then numbers. */
public final class CaseShape {
    private final String text;
    private final String[] words;

    CaseShape(String text) {
        this.text = text;
        this.words = text.trim().split(" +", -1);
    }

    public String tag() {
        return words[0];
    }

    public double[] numbers() {
        return Arrays.stream(words).skip(1).mapToDouble(Double::parseDouble).toArray();
    }

    @Override
    public String toString() {
        return text;
    }
}
