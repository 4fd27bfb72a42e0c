package io.github.sepaxis.playground;

import static io.github.sepaxis.playground.Sketch.lifted;

import io.github.sepaxis.draw.Wireframe2D;
import io.github.sepaxis.math.Aabb2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.mover.CharacterMover2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.planar.shape.Shape2D;
import io.github.sepaxis.planar.shape.TileGrid;

/** Draws the {@link Course}: the scenery once, and in each frame what moves and what the mover has met. */
final class CoursePicture {
    private static final double NORMAL_LENGTH = 0.9;

    /** A stage too narrow to give a tile this many pixels shows only a part of the level, and follows the player. */
    private static final double MIN_PIXELS_PER_TILE = 30;

    private final Course course;

    CoursePicture(Course course) {
        this.course = course;
    }

    /** Returns the part of the level to show on a stage of this size in pixels, in view units. */
    Aabb2D view(double width, double height) {
        Vec2 halfLevel = new Vec2(Course.COLUMNS, Course.ROWS).div(2);
        double pixelsPerTile = Math.max(MIN_PIXELS_PER_TILE, Math.min(width / Course.COLUMNS, height / Course.ROWS));
        Vec2 half = new Vec2(width, height).div(2 * pixelsPerTile),
                play = halfLevel.minus(half).max(Vec2.ZERO);
        Vec2 center = course.player.pose().position().max(halfLevel.minus(play)).min(halfLevel.plus(play));
        Vec2 seen = Camera.HEAD_ON.project(lifted(center)), halfSeen = half.times(Camera.VIEW_UNITS_PER_LENGTH);
        return Aabb2D.of(seen.minus(halfSeen), seen.plus(halfSeen));
    }

    /** Each part has its own outline, which shows the seams that the player does not catch on. */
    String scenery() {
        Sketch sketch = new Sketch(Camera.HEAD_ON, 1);
        for (int y = 0; y < Course.ROWS; y++) {
            for (int x = 0; x < Course.COLUMNS; x++) {
                course.ground.partsAt(x, y).forEach(part -> polygon(sketch, "tile", part));
                course.shelves.partsAt(x, y).forEach(part -> polygon(sketch, "shelf", part));
            }
        }
        return sketch.toString();
    }

    String actors(double pixel) {
        Sketch sketch = new Sketch(Camera.HEAD_ON, pixel);
        CharacterMover2D<String> mover = course.mover;
        polygon(sketch, "ferry", course.ferry.placedShape());
        for (int i = 0; i < mover.hitCount(); i++) {
            if (mover.hitBody(i).shape() instanceof TileGrid grid) {
                long part = mover.hitPart(i);
                grid.partsAt(grid.cellX(part), grid.cellY(part)).forEach(piece -> polygon(sketch, "touched", piece));
            }
        }
        sketch.group(
                "class='player'",
                () -> Wireframe2D.draw(
                        course.player.placedShape(), (from, to) -> sketch.line("outline", lifted(from), lifted(to))));
        for (int i = 0; i < mover.hitCount(); i++) {
            Vec2 point = mover.hitPoint(i);
            sketch.arrow(
                    "mtv", lifted(point), lifted(point.plus(mover.hitNormal(i).times(NORMAL_LENGTH))));
            sketch.dot("contact", lifted(point), 4);
        }
        return sketch.toString();
    }

    private static void polygon(Sketch sketch, String style, Shape2D shape) {
        sketch.polygon(
                style,
                ((ConvexPolygon) shape).vertices().stream().map(Sketch::lifted).toList());
    }
}
