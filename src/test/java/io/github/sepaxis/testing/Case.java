package io.github.sepaxis.testing;

import java.util.OptionalDouble;

/** One line of a case file. The depth is exact, and empty when the shapes are apart. */
public record Case(String id, String kind, CaseShape a, CaseShape b, OptionalDouble depth, String note) {

    static Case parse(String line) {
        String[] cells = line.split("\t", -1);
        if (cells.length != 6) {
            throw new IllegalArgumentException("A case has 6 columns, but this has " + cells.length + ": " + line);
        }
        OptionalDouble depth =
                cells[4].equals("apart") ? OptionalDouble.empty() : OptionalDouble.of(Double.parseDouble(cells[4]));
        return new Case(cells[0], cells[1], new CaseShape(cells[2]), new CaseShape(cells[3]), depth, cells[5]);
    }

    /** Whether a hit and a miss are both right, for a query whose penetration may be off by {@code tolerance}. */
    public boolean allowsHitOrMiss(double tolerance) {
        boolean exactlyTouchingBoxes =
                kind.equals("touching") && a.tag().equals("box") && b.tag().equals("box");
        boolean tooShallowToTell = depth.isPresent() && depth.getAsDouble() <= tolerance;
        return kind.equals("kissing") || (tooShallowToTell && !exactlyTouchingBoxes);
    }

    @Override
    public String toString() {
        return id;
    }
}
