package io.github.sepaxis.world;

/** The two worlds, for tests that hold in both. */
enum Space {
    SOLID,
    FLAT;

    AnyWorld newWorld() {
        return newWorld(0);
    }

    AnyWorld newWorld(double margin) {
        return this == SOLID ? new SolidWorld(margin) : new FlatWorld(margin);
    }

    AnyWorld.Collider collider() {
        return this == SOLID ? new SolidShapes() : new FlatShapes();
    }
}
