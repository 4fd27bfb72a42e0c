package io.github.sepaxis.casts;

import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.planar.contact.Hit2D;
import io.github.sepaxis.testing.Xy;
import io.github.sepaxis.testing.Xyz;

/** A hit in either space, so that one test serves both. The plane is z = 0. */
record Impact(double fraction, Xyz point, Xyz normal, boolean startedInside) {
    static Impact of(Hit hit) {
        return new Impact(hit.fraction(), Xyz.of(hit.point()), Xyz.of(hit.surfaceNormal()), hit.startedInside());
    }

    static Impact of(Hit2D hit) {
        return new Impact(
                hit.fraction(),
                Figure2D.lifted(Xy.of(hit.point())),
                Figure2D.lifted(Xy.of(hit.surfaceNormal())),
                hit.startedInside());
    }

    boolean isMidPath() {
        return fraction > 0 && fraction < 1;
    }
}
