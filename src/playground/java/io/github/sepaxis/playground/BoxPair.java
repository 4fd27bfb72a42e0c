package io.github.sepaxis.playground;

import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.box.SatBoxBox;
import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.OrientedBox;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Two boxes and their 15 axes. */
final class BoxPair implements Pair {
    private static final int[][] FACES = {
        {0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}
    };
    private static final String AXIS_NAMES = "xyz";
    private static final int FACE_AXES = 6;

    private OrientedBox a = OrientedBox.of(
            new Vec3(-1.1, -0.2, 0), Mat3.fromAxisAngle(new Vec3(0.2, 1, 0.3), 0.3), new Vec3(1.4, 0.9, 1));
    private OrientedBox b = OrientedBox.of(
            new Vec3(1.15, 0.75, 0), Mat3.fromAxisAngle(new Vec3(1, 0.6, -0.7), 0.9), new Vec3(1.2, 0.7, 0.8));

    private OrientedBox box(Side side) {
        return side == Side.A ? a : b;
    }

    private void set(Side side, OrientedBox box) {
        if (side == Side.A) {
            a = box;
        } else {
            b = box;
        }
    }

    @Override
    public int dimensions() {
        return 3;
    }

    @Override
    public Vec3 center(Side side) {
        return box(side).center();
    }

    @Override
    public Vec3 handle(Side side) {
        return box(side).axis(1).times(2);
    }

    @Override
    public List<Vec3> corners(Side side) {
        return IntStream.range(0, 8).mapToObj(box(side)::corner).toList();
    }

    @Override
    public List<List<Vec3>> faces(Side side) {
        List<List<Vec3>> faces = new ArrayList<>();
        for (int[] face : FACES) {
            faces.add(IntStream.of(face).mapToObj(box(side)::corner).toList());
        }
        return faces;
    }

    @Override
    public void move(Side side, Vec3 by) {
        set(side, box(side).translated(by));
    }

    @Override
    public void turn(Side side, Vec3 axis, double radians) {
        OrientedBox box = box(side);
        Mat3 rotation = Mat3.fromAxisAngle(axis, radians).times(box.rotation());
        set(side, OrientedBox.of(box.center(), rotation, box.halfSize()));
    }

    @Override
    public List<Axis> axes() {
        List<Axis> axes = new ArrayList<>();
        for (int i = 0; i < FACE_AXES; i++) {
            Side side = i < 3 ? Side.A : Side.B;
            axes.add(Axis.of(
                    i, side + " face " + AXIS_NAMES.charAt(i % 3), box(side).axis(i % 3), this));
        }
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 3; j++) {
                Vec3 cross = a.axis(i).cross(b.axis(j));
                if (cross.lengthSquared() > 0) {
                    String name = "A." + AXIS_NAMES.charAt(i) + " × B." + AXIS_NAMES.charAt(j);
                    axes.add(Axis.of(FACE_AXES + 3 * i + j, name, cross.normalized(), this));
                }
            }
        }
        return axes;
    }

    @Override
    public Features features(Axis source) {
        if (source.index() >= FACE_AXES) {
            int edges = source.index() - FACE_AXES;
            return new Features(leadingEdge(Side.A, edges / 3, source), leadingEdge(Side.B, edges % 3, source));
        }
        Side side = source.index() < 3 ? Side.A : Side.B;
        int axis = source.index() % 3, end = (leadingCorner(side, source) >> axis) & 1;
        return Features.withVertex(side, faces(side).get(2 * axis + end), source);
    }

    private List<Vec3> leadingEdge(Side side, int axis, Axis source) {
        int corner = leadingCorner(side, source);
        return List.of(box(side).corner(corner), box(side).corner(corner ^ (1 << axis)));
    }

    /** Bit k of a corner's number tells at which end of the box's axis k it is. */
    private int leadingCorner(Side side, Axis source) {
        return corners(side).indexOf(source.leadingCorner(side));
    }

    @Override
    public int winnerIndex() {
        return SatBoxBox.leastPenetrationAxis(a, b);
    }

    @Override
    public Optional<Contact> contact() {
        return BoxCollider.collide(a, b);
    }
}
