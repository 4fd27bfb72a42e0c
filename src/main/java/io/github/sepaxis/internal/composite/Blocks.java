package io.github.sepaxis.internal.composite;

import io.github.sepaxis.internal.grid.Cells;
import io.github.sepaxis.math.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * A grid's blocks, both as shapes for its callers and as a {@link BlockTable} for its queries. It never changes.
 *
 * @param <S> the class of the convex shapes
 * @param <C> the class of their cores
 */
public final class Blocks<S, C> {
    private static final int MAX_SHEARED_PARTS = 100_000;

    public final BlockTable<C> table;
    private final S fullCell;
    private final SortedMap<Integer, List<S>> definitions;
    private final Function<S, C> coreOf;

    /** Makes the blocks of a new grid, which all fill their cell. In 2D the size along z is 0. */
    public Blocks(Vec3 cellSize, S fullCell, Function<S, C> coreOf, Cores<C> cores) {
        this(cellSize, fullCell, new TreeMap<>(), coreOf, cores);
    }

    private Blocks(
            Vec3 cellSize, S fullCell, SortedMap<Integer, List<S>> definitions, Function<S, C> coreOf, Cores<C> cores) {
        this.fullCell = fullCell;
        this.definitions = definitions;
        this.coreOf = coreOf;
        SortedMap<Integer, List<C>> asCores = new TreeMap<>();
        definitions.forEach(
                (block, parts) -> asCores.put(block, parts.stream().map(coreOf).collect(Collectors.toList())));
        table = new BlockTable<>(cellSize, coreOf.apply(fullCell), asCores, cores);
    }

    /** Returns these blocks with more definitions, which replace any earlier ones. */
    public Blocks<S, C> with(Map<Integer, List<S>> more) {
        if (more.isEmpty()) {
            return this;
        }
        SortedMap<Integer, List<S>> all = new TreeMap<>(definitions);
        all.putAll(more);
        return new Blocks<>(table.cellSize, fullCell, all, coreOf, table.cores);
    }

    /** Returns the blocks of a grid with other cells, given what becomes of a part. */
    public Blocks<S, C> mapped(Vec3 newCellSize, S newFullCell, UnaryOperator<S> image) {
        SortedMap<Integer, List<S>> all = new TreeMap<>();
        definitions.forEach(
                (block, parts) -> all.put(block, parts.stream().map(image).collect(Collectors.toList())));
        return new Blocks<>(newCellSize, newFullCell, all, coreOf, table.cores);
    }

    /** A sheared grid or height field becomes a compound, which takes kilobytes for each part. */
    public static void requireFewEnoughToShear(long partCount, Object shape) {
        if (partCount > MAX_SHEARED_PARTS) {
            throw new IllegalArgumentException("the matrix shears " + shape + ", which works for at most "
                    + MAX_SHEARED_PARTS + " cells or triangles: scale it along its own axes, or use a mesh");
        }
    }

    public Vec3 cellSize() {
        return table.cellSize;
    }

    /** Returns a new list of a block's parts, each taken from the cell at the origin to its place. */
    public List<S> partsOf(int block, UnaryOperator<S> placing) {
        List<S> parts = new ArrayList<>();
        if (block != Cells.EMPTY) {
            parts.addAll(definitions.getOrDefault(block, Collections.singletonList(fullCell)));
        }
        parts.replaceAll(placing);
        return parts;
    }
}
