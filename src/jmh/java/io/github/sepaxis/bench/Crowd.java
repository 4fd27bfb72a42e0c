package io.github.sepaxis.bench;

import java.util.Arrays;
import java.util.Random;

/**
 * Bodies in no contestant's form that fly straight through each other and bounce off the walls of a cube or a square,
 * so that they keep meeting new neighbours at a steady density. The order of the bodies says nothing about where they
 * are.
 */
abstract class Crowd {
    /** Along each axis in a frame: three units a second at 60 Hz, where a body is one or two units wide. */
    private static final double TOP_SPEED = 0.05;

    /** Radians a frame. */
    static final double TOP_SPIN = 0.05;

    final Random random = new Random(1);
    final int count;
    final double side;

    private final int dimensions;
    private final double[] positions;
    private final double[] velocities;

    Crowd(int count, int dimensions, double density) {
        this.count = count;
        this.dimensions = dimensions;
        side = StrictMath.pow(count / density, 1.0 / dimensions);
        positions = random.doubles((long) dimensions * count, 0, side).toArray();
        velocities = random.doubles(positions.length, -TOP_SPEED, TOP_SPEED).toArray();
    }

    /** The number of bodies in a workload named like {@code 10000-boxes}. */
    static int countOf(String workload) {
        return Integer.parseInt(workload.substring(0, workload.indexOf('-')));
    }

    /** Turns the bodies from 0 to {@code movingCount - 1}. */
    abstract void turn(int movingCount);

    /** No part of the body is further than this from its position. */
    abstract double radius(int body);

    abstract boolean overlap(int a, int b);

    final double position(int body, int axis) {
        return positions[dimensions * body + axis];
    }

    final void advance() {
        advance(count);
    }

    /** Moves only the first few bodies, which are spread all over the crowd. */
    final void advance(int movingCount) {
        for (int i = 0; i < dimensions * movingCount; i++) {
            positions[i] += velocities[i];
            if (positions[i] < 0 || positions[i] > side) {
                velocities[i] = -velocities[i];
            }
        }
        turn(movingCount);
    }

    /** Counts the touching pairs on a plain grid, whose empty border spares it any test of an index. */
    final int contacts() {
        double cellSide = 0;
        for (int body = 0; body < count; body++) {
            cellSide = Math.max(cellSide, 2 * radius(body));
        }
        int width = (int) (side / cellSide) + 4;
        int[] lastInCell = new int[(int) Math.pow(width, dimensions)];
        int[] previousInCell = new int[count];
        Arrays.fill(lastInCell, -1);
        int[] neighbours = neighbourOffsets(width);
        int contacts = 0;
        for (int body = 0; body < count; body++) {
            int cell = 0;
            for (int axis = 0; axis < dimensions; axis++) {
                cell = cell * width + (int) (position(body, axis) / cellSide) + 1;
            }
            for (int offset : neighbours) {
                for (int other = lastInCell[cell + offset]; other >= 0; other = previousInCell[other]) {
                    contacts += withinReach(body, other) && overlap(body, other) ? 1 : 0;
                }
            }
            previousInCell[body] = lastInCell[cell];
            lastInCell[cell] = body;
        }
        return contacts;
    }

    private int[] neighbourOffsets(int width) {
        int[] offsets = {0};
        for (int axis = 0; axis < dimensions; axis++) {
            offsets = Arrays.stream(offsets)
                    .flatMap(offset -> Arrays.stream(new int[] {-1, 0, 1}).map(step -> offset * width + step))
                    .toArray();
        }
        return offsets;
    }

    private boolean withinReach(int a, int b) {
        double squared = 0;
        for (int axis = 0; axis < dimensions; axis++) {
            double offset = position(a, axis) - position(b, axis);
            squared += offset * offset;
        }
        double reach = radius(a) + radius(b);
        return squared <= reach * reach;
    }
}
