package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.level.SolidGeometry;
import io.github.sepaxis.internal.solid.Workspace;
import io.github.sepaxis.shape.Shape;

/** A store of 3D bodies that are only names, for tests of the work that a world's results cannot show. */
final class NamedBodies {
    final SolidPlacements placements = new SolidPlacements();
    final BodyStore<String, Core> store = new BodyStore<>(0, placements, NamedBodies::newGeometry);

    static PartGeometry<Core> newGeometry() {
        return new SolidGeometry(new Workspace());
    }

    int add(String name, Shape shape, boolean isStatic) {
        int id = store.add(name, isStatic);
        setShape(id, shape);
        store.setFilter(id, 1, -1);
        return id;
    }

    void setShape(int id, Shape shape) {
        placements.setShape(id, shape.core());
        store.setComposite(id, shape.composite());
    }
}
