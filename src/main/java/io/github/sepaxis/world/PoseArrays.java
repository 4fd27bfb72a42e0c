package io.github.sepaxis.world;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.world.BodyStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** Sets the poses of many bodies from one array. It checks them all before it moves any. */
final class PoseArrays {
    private final BodyStore<?, ?> store;

    /** The numbers of one pose, for arrays of floats. Its length is the number that a pose takes. */
    private final double[] widened;

    PoseArrays(BodyStore<?, ?> store, int numbersPerPose) {
        this.store = store;
        widened = new double[numbersPerPose];
    }

    void setPoses(List<? extends AbstractBody<?>> bodies, double[] poses) {
        List<? extends AbstractBody<?>> list = indexed(bodies, Objects.requireNonNull(poses, "poses").length);
        for (int i = 0; i < list.size(); i++) {
            check(list, i, poses, widened.length * i);
        }
        for (int i = 0; i < list.size(); i++) {
            list.get(i).takePose(poses, widened.length * i);
        }
    }

    void setPoses(List<? extends AbstractBody<?>> bodies, float[] poses) {
        List<? extends AbstractBody<?>> list = indexed(bodies, Objects.requireNonNull(poses, "poses").length);
        for (int i = 0; i < list.size(); i++) {
            check(list, i, widen(poses, i), 0);
        }
        for (int i = 0; i < list.size(); i++) {
            list.get(i).takePose(widen(poses, i), 0);
        }
    }

    /** Returns a list that is quick to read by index, since an iterator would be garbage. */
    private List<? extends AbstractBody<?>> indexed(List<? extends AbstractBody<?>> bodies, int numberCount) {
        long needed =
                (long) widened.length * Objects.requireNonNull(bodies, "bodies").size();
        if (numberCount < needed) {
            throw Arguments.invalid(
                    "poses.length",
                    numberCount,
                    "pass " + widened.length + " numbers for each body, " + needed + " in all");
        }
        return bodies instanceof RandomAccess ? bodies : new ArrayList<>(bodies);
    }

    private void check(List<? extends AbstractBody<?>> bodies, int index, double[] numbers, int start) {
        AbstractBody<?> body = Objects.requireNonNull(bodies.get(index), "an element of bodies");
        try {
            body.requireIn(store);
            body.checkPose(numbers, start);
        } catch (IllegalArgumentException rejected) {
            throw new IllegalArgumentException("at index " + index + " of bodies, " + rejected.getMessage(), rejected);
        }
    }

    private double[] widen(float[] poses, int index) {
        for (int i = 0; i < widened.length; i++) {
            widened[i] = poses[widened.length * index + i];
        }
        return widened;
    }
}
