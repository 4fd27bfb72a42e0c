package io.github.sepaxis.internal.solid;

/**
 * Up to four points, and the point of their hull that is nearest to the origin, kept by Wolfe's method.
 *
 * <p>The usual case analysis by Voronoi regions contradicts itself on the slivers that nearly parallel faces produce.
 * Here the only step is a projection onto the points' line, plane or space, and each subtraction of a direction is done
 * twice. So the nearest point is perpendicular to the simplex to the last bits, however short it is.
 */
final class Simplex {
    /** Each point is x, y and z, and then the x, y and z of the support point of A that it came from. */
    private static final int STRIDE = 6;

    /** The nearest point. */
    double x, y, z;

    private final double[] points = new double[4 * STRIDE];
    private final double[] weights = new double[4];

    /** The weights of the origin's projection onto the points' line, plane or space. Some may be negative. */
    private final double[] target = new double[4];

    private int size;

    void clear() {
        size = 0;
    }

    boolean enclosesOrigin() {
        return size == 4;
    }

    /** Adds a point that lies beyond the nearest one. Returns false if rounding keeps it from helping. */
    boolean add(double px, double py, double pz, double onAX, double onAY, double onAZ) {
        int at = STRIDE * size;
        points[at] = px;
        points[at + 1] = py;
        points[at + 2] = pz;
        points[at + 3] = onAX;
        points[at + 4] = onAY;
        points[at + 5] = onAZ;
        weights[size++] = 0;
        project();
        if (!(target[size - 1] > 0)) {
            size--;
            project();
            return false;
        }
        while (dropFirstToLeave()) {
            project();
        }
        return true;
    }

    /** Stores the witness point on A: the support points of A, blended with the nearest point's weights. */
    void storeWitness(Separation out) {
        out.setWitness(witness(0), witness(1), witness(2));
    }

    private double witness(int coordinate) {
        double sum = 0;
        for (int i = 0; i < size; i++) {
            sum += weights[i] * points[STRIDE * i + 3 + coordinate];
        }
        return sum;
    }

    /** Moves the weights towards the target. If one reaches zero first, drops its point and returns true. */
    private boolean dropFirstToLeave() {
        int leaving = -1;
        double step = 1;
        for (int i = 0; i < size; i++) {
            if (target[i] < 0 && weights[i] <= step * (weights[i] - target[i])) {
                step = weights[i] / (weights[i] - target[i]);
                leaving = i;
            }
        }
        for (int i = 0; i < size; i++) {
            weights[i] = Math.abs(weights[i] + step * (target[i] - weights[i]));
        }
        if (leaving < 0) {
            return false;
        }
        size--;
        weights[leaving] = weights[size];
        for (int i = 0; i < STRIDE; i++) {
            points[STRIDE * leaving + i] = points[STRIDE * size + i];
        }
        return true;
    }

    /*
     * Projects the origin onto the points' line, plane or space, by Gram-Schmidt. The edges e, f and g run from point 0
     * to points 1, 2 and 3. Subtracting e times the factor fe makes f perpendicular to e. The projection is point 0
     * plus s times e, plus t times the new f.
     */
    private void project() {
        double[] p = points;
        x = p[0];
        y = p[1];
        z = p[2];
        target[0] = 1;
        if (size == 1) {
            return;
        }
        double ex = p[STRIDE] - x, ey = p[STRIDE + 1] - y, ez = p[STRIDE + 2] - z;
        double inverseEE = 1 / (ex * ex + ey * ey + ez * ez);
        double s = -(x * ex + y * ey + z * ez) * inverseEE;
        double vx = x + s * ex, vy = y + s * ey, vz = z + s * ez;
        double excess = (vx * ex + vy * ey + vz * ez) * inverseEE;
        x = vx - excess * ex;
        y = vy - excess * ey;
        z = vz - excess * ez;
        if (size == 2) {
            setTarget(s, 0, 0);
            return;
        }
        // From here on, the origin's projection onto the line along e is used in place of point 0. Across a narrow gap
        // that vector is short, so its rounding errors are small.
        double fx = p[2 * STRIDE] - p[0], fy = p[2 * STRIDE + 1] - p[1], fz = p[2 * STRIDE + 2] - p[2];
        double fe = 0;
        for (int pass = 0; pass < 2; pass++) {
            double remainder = (fx * ex + fy * ey + fz * ez) * inverseEE;
            fx -= remainder * ex;
            fy -= remainder * ey;
            fz -= remainder * ez;
            fe += remainder;
        }
        double inverseFF = 1 / (fx * fx + fy * fy + fz * fz);
        double t = -(x * fx + y * fy + z * fz) * inverseFF;
        double nx = ey * fz - ez * fy, ny = ez * fx - ex * fz, nz = ex * fy - ey * fx;
        double height = x * nx + y * ny + z * nz;
        double w = 0;
        if (size == 4) {
            double gx = p[3 * STRIDE] - p[0], gy = p[3 * STRIDE + 1] - p[1], gz = p[3 * STRIDE + 2] - p[2];
            w = -height / (gx * nx + gy * ny + gz * nz);
            s -= w * (gx * ex + gy * ey + gz * ez) * inverseEE;
            t -= w * (gx * fx + gy * fy + gz * fz) * inverseFF;
            height = 0;
        }
        double along = height * inverseEE * inverseFF;
        x = along * nx;
        y = along * ny;
        z = along * nz;
        setTarget(s - t * fe, t, w);
    }

    private void setTarget(double second, double third, double fourth) {
        target[0] = 1 - second - third - fourth;
        target[1] = second;
        target[2] = third;
        target[3] = fourth;
    }
}
