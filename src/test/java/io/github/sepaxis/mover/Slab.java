package io.github.sepaxis.mover;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** A convex piece of a level as seen from the side: x and y of each corner in turn. In 3D it is 8 deep. */
@SuppressWarnings("ArrayRecordComponent")
record Slab(double... xy) {
    static final double HALF_DEPTH = 4;

    /** The side of a grid's cells. The rectangles of a level that is built as a grid must be on multiples of it. */
    static final double CELL = 0.05;

    static Slab rectangle(double minX, double maxX, double minY, double maxY) {
        return new Slab(minX, minY, maxX, minY, maxX, maxY, minX, maxY);
    }

    /** Returns a row of tiles, each one wide. */
    static List<Slab> tiles(int minX, int maxX, double minY, double maxY) {
        return IntStream.range(minX, maxX)
                .mapToObj(x -> rectangle(x, x + 1, minY, maxY))
                .toList();
    }

    int corners() {
        return xy.length / 2;
    }

    double x(int corner) {
        return xy[2 * (corner % corners())];
    }

    double y(int corner) {
        return xy[2 * (corner % corners()) + 1];
    }

    boolean isRectangle() {
        return corners() == 4 && y(0) == y(1) && x(1) == x(2) && y(2) == y(3) && x(3) == x(0);
    }

    Slab mirroredBy(double sign) {
        return new Slab(IntStream.range(0, xy.length)
                .mapToDouble(i -> i % 2 == 0 ? sign * xy[i] : xy[i])
                .toArray());
    }

    /** Calls the visitor with the x and y of each cell that a rectangle covers. */
    void forEachCell(BiConsumer<Integer, Integer> visitor) {
        int left = cellOf(Math.min(x(0), x(1))), right = cellOf(Math.max(x(0), x(1)));
        for (int x = left; x < right; x++) {
            for (int y = cellOf(y(0)); y < cellOf(y(2)); y++) {
                visitor.accept(x, y);
            }
        }
    }

    private static int cellOf(double coordinate) {
        return (int) Math.round(coordinate / CELL);
    }
}
