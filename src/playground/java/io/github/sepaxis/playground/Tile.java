package io.github.sepaxis.playground;

import io.github.sepaxis.planar.shape.ConvexPolygon;
import java.util.List;
import java.util.stream.Stream;

/** The kinds of tile in the {@link Course}. A tile's block number in its grid is its symbol on the map. */
enum Tile {
    BLOCK('#', "a tile"),
    LOW_RAMP('r', "a gentle slope"),
    HIGH_RAMP('R', "a gentle slope"),
    STAIRS('s', "the stairs"),
    SLOPE('v', "a slope"),
    LOW_CLIFF('c', "a steep slope"),
    HIGH_CLIFF('C', "a steep slope"),
    SHELF('=', "a one-way platform");

    final char symbol;
    final String label;

    Tile(char symbol, String label) {
        this.symbol = symbol;
        this.label = label;
    }

    static Tile of(int symbol) {
        return Stream.of(values())
                .filter(tile -> tile.symbol == symbol)
                .findFirst()
                .orElseThrow();
    }

    /** Returns the tile's convex parts, in the unit square. */
    List<ConvexPolygon> parts() {
        return switch (this) {
            case BLOCK -> List.of(rectangle(0, 0, 1, 1));
            case LOW_RAMP -> List.of(ConvexPolygon.of(0.0, 0, 1, 0, 1, 0.5));
            case HIGH_RAMP -> List.of(ConvexPolygon.of(0.0, 0, 1, 0, 1, 1, 0, 0.5));
            case STAIRS ->
                List.of(
                        rectangle(0, 0, 1, 1 / 3.0),
                        rectangle(1 / 3.0, 1 / 3.0, 1, 2 / 3.0),
                        rectangle(2 / 3.0, 2 / 3.0, 1, 1));
            case SLOPE -> List.of(ConvexPolygon.of(0.0, 0, 1, 0, 0, 1));
            case LOW_CLIFF -> List.of(ConvexPolygon.of(0.0, 0, 1, 0, 1, 1, 0.5, 1));
            case HIGH_CLIFF -> List.of(ConvexPolygon.of(0.5, 0, 1, 0, 1, 1));
            case SHELF -> List.of(rectangle(0, 0.8, 1, 1));
        };
    }

    private static ConvexPolygon rectangle(double left, double bottom, double right, double top) {
        return ConvexPolygon.of(left, bottom, right, bottom, right, top, left, top);
    }
}
