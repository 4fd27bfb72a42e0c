package io.github.sepaxis.internal.solid;

/** The features of two polytopes A and B that gave an axis. An edge is named by one of its half-edges. */
final class AxisFeatures {
    enum Kind {
        UNKNOWN,
        FACE_AND_VERTEX,
        VERTEX_AND_FACE,
        TWO_EDGES
    }

    Kind kind = Kind.UNKNOWN;
    int ofA, ofB;

    void set(Kind newKind, int featureOfA, int featureOfB) {
        kind = newKind;
        ofA = featureOfA;
        ofB = featureOfB;
    }
}
