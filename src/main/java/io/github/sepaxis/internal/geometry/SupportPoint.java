package io.github.sepaxis.internal.geometry;

import static io.github.sepaxis.internal.geometry.Frame.AXIS_0;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_1;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_2;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;

/** A core's support point: its farthest vertex in a direction. That is all that GJK asks of a shape. */
public final class SupportPoint {
    /** The support point, measured from the core's centre along the world's axes. */
    public double x, y, z;

    public void find(Core core, double dx, double dy, double dz) {
        double[] frame = core.frame;
        double along0 = Frame.dot(frame, AXIS_0, dx, dy, dz);
        double along1 = Frame.dot(frame, AXIS_1, dx, dy, dz);
        double along2 = Frame.dot(frame, AXIS_2, dx, dy, dz);
        if (core.isHull()) {
            int vertex = core.polytope.supportVertex(along0, along1, along2);
            double[] vertices = core.polytope.vertices;
            set(frame, vertices[3 * vertex], vertices[3 * vertex + 1], vertices[3 * vertex + 2]);
        } else {
            set(
                    frame,
                    Math.copySign(frame[HALF_SIZE], along0),
                    Math.copySign(frame[HALF_SIZE + 1], along1),
                    Math.copySign(frame[HALF_SIZE + 2], along2));
        }
    }

    private void set(double[] frame, double localX, double localY, double localZ) {
        x = Frame.toWorld(frame, 0, localX, localY, localZ);
        y = Frame.toWorld(frame, 1, localX, localY, localZ);
        z = Frame.toWorld(frame, 2, localX, localY, localZ);
    }
}
