package io.github.sepaxis.playground;

/** Which of the two shapes. */
enum Side {
    A,
    B;

    Side other() {
        return this == A ? B : A;
    }
}
