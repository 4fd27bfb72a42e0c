package io.github.sepaxis.playground;

import io.github.sepaxis.math.Vec3;
import java.util.List;

/**
 * The parts of the two shapes that make a contact. Each is given by its corners: one for a vertex, two for an edge and
 * four for a face.
 */
record Features(List<Vec3> ofA, List<Vec3> ofB) {
    /** The face or edge belongs to one side, and the other side's vertex has gone deepest behind it. */
    static Features withVertex(Side side, List<Vec3> face, Axis source) {
        List<Vec3> vertex = List.of(source.leadingCorner(side.other()));
        return side == Side.A ? new Features(face, vertex) : new Features(vertex, face);
    }

    List<Vec3> of(Side side) {
        return side == Side.A ? ofA : ofB;
    }

    /** Returns the usual name for the kind of contact, such as "face-vertex". */
    String kind() {
        return name(larger()) + "-" + name(larger().other());
    }

    /** Returns whose they are, such as "B's face and A's vertex". */
    String description() {
        return phrase(larger()) + " and " + phrase(larger().other());
    }

    private Side larger() {
        return ofA.size() >= ofB.size() ? Side.A : Side.B;
    }

    private String phrase(Side side) {
        return side + "'s " + name(side);
    }

    private String name(Side side) {
        return switch (of(side).size()) {
            case 1 -> "vertex";
            case 2 -> "edge";
            default -> "face";
        };
    }
}
