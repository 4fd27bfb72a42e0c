package io.github.sepaxis.probe;

import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.contact.Contact2D;
import io.github.sepaxis.planar.contact.Hit2D;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.shape.ConvexHull;

/** Writes results as hexadecimal words: every bit, unhashed, so that a difference can be read. */
final class Bits {
    private final StringBuilder words = new StringBuilder();

    Bits add(long value) {
        words.append(' ').append(Long.toHexString(value));
        return this;
    }

    Bits add(boolean value) {
        return add(value ? 1 : 0);
    }

    Bits add(double value) {
        return add(Double.doubleToLongBits(value));
    }

    Bits add(Vec2 v) {
        return add(v.x()).add(v.y());
    }

    Bits add(Vec3 v) {
        return add(v.x()).add(v.y()).add(v.z());
    }

    Bits add(Mat3 m) {
        return add(m.column0()).add(m.column1()).add(m.column2());
    }

    void add(Contact contact) {
        add(contact.normal()).add(contact.point()).add(contact.penetration());
    }

    void add(Contact2D contact) {
        add(contact.normal()).add(contact.point()).add(contact.penetration());
    }

    void add(Hit hit) {
        add(hit.fraction())
                .add(hit.point())
                .add(hit.surfaceNormal())
                .add(hit.startedInside())
                .add(hit.part());
    }

    void add(Hit2D hit) {
        add(hit.fraction())
                .add(hit.point())
                .add(hit.surfaceNormal())
                .add(hit.startedInside())
                .add(hit.part());
    }

    void add(Manifold manifold) {
        for (int i = 0; i < manifold.size(); i++) {
            add(manifold.normal())
                    .add(manifold.point(i))
                    .add(manifold.penetration(i))
                    .add(manifold.featureId(i));
        }
    }

    void add(Manifold2D manifold) {
        for (int i = 0; i < manifold.size(); i++) {
            add(manifold.normal())
                    .add(manifold.point(i))
                    .add(manifold.penetration(i))
                    .add(manifold.featureId(i));
        }
    }

    void add(ConvexPolygon polygon) {
        add(polygon.area());
        polygon.vertices().forEach(this::add);
    }

    void add(ConvexHull hull) {
        hull.vertices().forEach(this::add);
        for (int face = 0; face < hull.faceCount(); face++) {
            add(hull.faceNormal(face));
            for (int vertex : hull.face(face)) {
                add(vertex);
            }
        }
    }

    @Override
    public String toString() {
        return words.toString();
    }
}
