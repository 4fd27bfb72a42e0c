package io.github.sepaxis.examples;

/** The colours of the pictures. */
final class Palette {
    static final int BLUE = 0x2563eb;
    static final int AMBER = 0xb86e00;
    static final int PALE_AMBER = 0xe6c78f;
    static final int RED = 0xd6204b;
    static final int INK = 0x1f2937;
    static final int GREY = 0x6b7280;
    static final int PALE_GREY = 0xc9ced6;

    private Palette() {}
}
