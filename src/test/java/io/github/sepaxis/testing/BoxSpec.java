package io.github.sepaxis.testing;

import io.github.sepaxis.batch.BoxBatch;
import io.github.sepaxis.shape.OrientedBox;

/** The ten numbers that describe a box. Prints in the format of the case files, so a failure can be pasted there. */
public record BoxSpec(Xyz center, Turn turn, Xyz halfSize) {

    public static BoxSpec of(CaseShape shape) {
        double[] n = shape.numbers();
        return new BoxSpec(
                new Xyz(n[0], n[1], n[2]), new Turn(new Xyz(n[3], n[4], n[5]), n[6]), new Xyz(n[7], n[8], n[9]));
    }

    /** An axis-aligned box at the origin with these half sizes. */
    public static BoxSpec box(double halfX, double halfY, double halfZ) {
        return new BoxSpec(Xyz.ZERO, Turn.NONE, new Xyz(halfX, halfY, halfZ));
    }

    public static BoxSpec cube(double halfSize) {
        return box(halfSize, halfSize, halfSize);
    }

    public BoxSpec moved(double x, double y, double z) {
        return moved(new Xyz(x, y, z));
    }

    public BoxSpec moved(Xyz by) {
        return new BoxSpec(center.plus(by), turn, halfSize);
    }

    /** Turned about the origin, not about its own centre. */
    public BoxSpec turned(Turn by) {
        return new BoxSpec(by.apply(center), turn.then(by), halfSize);
    }

    public BoxSpec turned(Xyz axis, double radians) {
        return turned(Turn.about(axis, radians));
    }

    /** Scaled about the origin. */
    public BoxSpec scaled(double factor) {
        return new BoxSpec(center.times(factor), turn, halfSize.times(factor));
    }

    public OrientedBox toBox() {
        return OrientedBox.of(center.toVec3(), turn.toMat3(), halfSize.toVec3());
    }

    /** Fills a slot through the form that takes primitives. */
    public void setIn(BoxBatch batch, int index) {
        Xyz q = turn.vector();
        batch.set(
                index,
                center.x(),
                center.y(),
                center.z(),
                q.x(),
                q.y(),
                q.z(),
                turn.w(),
                halfSize.x(),
                halfSize.y(),
                halfSize.z());
    }

    @Override
    public String toString() {
        return "box " + center + " " + turn + " " + halfSize;
    }
}
