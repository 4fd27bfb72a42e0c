package io.github.sepaxis.internal.distance;

import static io.github.sepaxis.internal.flat.Frame.AXIS_0;
import static io.github.sepaxis.internal.flat.Frame.AXIS_1;
import static io.github.sepaxis.internal.flat.Frame.AXIS_2;
import static io.github.sepaxis.internal.flat.Frame.HALF_SIZE;

import io.github.sepaxis.internal.flat.Core;
import io.github.sepaxis.internal.flat.Frame;

/** Finds a core's farthest vertex in a direction, which is all that the distance routine asks of a shape. */
final class Support {
    /** The vertex last found, from the core's centre, in world axes. */
    double x, y, z;

    private Core core = new Core();

    void use(Core core) {
        this.core = core;
    }

    void find(double dx, double dy, double dz) {
        double[] frame = core.frame;
        double along0 = Math.copySign(frame[HALF_SIZE], Frame.dot(frame, AXIS_0, dx, dy, dz));
        double along1 = Math.copySign(frame[HALF_SIZE + 1], Frame.dot(frame, AXIS_1, dx, dy, dz));
        double along2 = Math.copySign(frame[HALF_SIZE + 2], Frame.dot(frame, AXIS_2, dx, dy, dz));
        x = Frame.toWorld(frame, 0, along0, along1, along2);
        y = Frame.toWorld(frame, 1, along0, along1, along2);
        z = Frame.toWorld(frame, 2, along0, along1, along2);
    }
}
