package io.github.sepaxis.bench;

import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Tumbling boxes with half sizes of 0.25 to 1, so dense that there are about as many touching pairs as boxes. */
final class BoxCrowd extends Crowd {
    private static final double DENSITY = 0.1;

    private final double[] halfSizes;
    private final double[] radii;
    private final double[] rotations;
    private final double[] spins;
    private final Quaterniond turned = new Quaterniond();

    BoxCrowd(int count) {
        super(count, 3, DENSITY);
        halfSizes = random.doubles(3L * count, 0.25, 1).toArray();
        radii = new double[count];
        rotations = new double[4 * count];
        spins = new double[4 * count];
        for (int body = 0; body < count; body++) {
            radii[body] = halfSize(body).length();
            store(new Quaterniond(gauss(), gauss(), gauss(), gauss()).normalize(), rotations, body);
            store(new Quaterniond().rotationAxis(random.nextDouble(TOP_SPIN), gauss(), gauss(), gauss()), spins, body);
        }
    }

    Vector3d halfSize(int body) {
        return new Vector3d(halfSizes[3 * body], halfSizes[3 * body + 1], halfSizes[3 * body + 2]);
    }

    /** One of the quaternion's x, y, z and w. */
    double rotation(int body, int part) {
        return rotations[4 * body + part];
    }

    @Override
    void turn(int movingCount) {
        for (int body = 0; body < movingCount; body++) {
            int at = 4 * body;
            load(body, turned).mul(spins[at], spins[at + 1], spins[at + 2], spins[at + 3]);
            store(turned, rotations, body);
        }
    }

    @Override
    double radius(int body) {
        return radii[body];
    }

    @Override
    boolean overlap(int a, int b) {
        return placed(a).overlaps(placed(b));
    }

    private PlainBox placed(int body) {
        Vector3d center = new Vector3d(position(body, 0), position(body, 1), position(body, 2));
        return new PlainBox(center, load(body, new Quaterniond()), halfSize(body));
    }

    private double gauss() {
        return random.nextGaussian();
    }

    private Quaterniond load(int body, Quaterniond into) {
        return into.set(rotation(body, 0), rotation(body, 1), rotation(body, 2), rotation(body, 3));
    }

    private static void store(Quaterniond q, double[] into, int body) {
        into[4 * body] = q.x;
        into[4 * body + 1] = q.y;
        into[4 * body + 2] = q.z;
        into[4 * body + 3] = q.w;
    }
}
