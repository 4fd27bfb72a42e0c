package io.github.sepaxis.bench;

/** How long every contestant, Java or native, is warmed up and timed. */
record Schedule(int warmUpIterations, int iterations, int iterationMillis) {
    // Until C2 has compiled the SIMD kernel, which takes up to two seconds, it is slower than scalar code.
    static final Schedule FULL = new Schedule(8, 6, 250);
    static final Schedule QUICK = new Schedule(8, 3, 250);

    String describe() {
        return "- Timing: mean and standard deviation of %d iterations of %d ms, after %d to warm up, a process a row"
                .formatted(iterations, iterationMillis, warmUpIterations);
    }
}
