package io.github.sepaxis.mover;

import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.contact.MutableTranslation2D;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.world.Body2D;
import io.github.sepaxis.world.BodyManifoldList2D;
import io.github.sepaxis.world.CollisionWorld2D;
import io.github.sepaxis.world.MutableBodyHit2D;
import io.github.sepaxis.world.WorldQuery2D;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The {@link Surroundings} of a body in a {@link CollisionWorld2D}. */
final class FlatSurroundings<T extends @Nullable Object> implements Surroundings {
    final Body2D<T> body;

    private final WorldQuery2D<T> query;
    private final MutableBodyHit2D<T> hit = new MutableBodyHit2D<>();
    private final BodyManifoldList2D<T> manifolds = new BodyManifoldList2D<>();
    private final MutableTranslation2D push = new MutableTranslation2D();
    private final Vector scratch = new Vector();

    FlatSurroundings(CollisionWorld2D<T> world, Body2D<T> body) {
        this.body = Objects.requireNonNull(body, "body");
        query = Objects.requireNonNull(world, "world").newQuery();
        // This also rejects a body of another world.
        query.setSkip(body);
        query.setIncludeSensors(false);
        query.setFilter(other -> (other.mask() & body.category()) != 0);
        if (!canMove()) {
            throw new IllegalArgumentException(whyItCannotMove());
        }
    }

    @Override
    public void prepare() {
        if (!canMove()) {
            throw new IllegalStateException(whyItCannotMove());
        }
        query.setMask(body.mask());
    }

    @Override
    public void setVisibility(Visibility visibility) {
        query.setPartFilter(visibility::isVisible);
    }

    @Override
    public void readPosition(Vector out) {
        out.set(body.positionX(), body.positionY(), 0);
    }

    @Override
    public void setPosition(Vector position) {
        body.setPosition(position.x, position.y);
    }

    @Override
    public boolean sweep(Vector motion, Touch out) {
        return query.sweep(body, motion.x, motion.y, hit) && readHit(out);
    }

    @Override
    public boolean raycast(Vector from, Vector to, Touch out) {
        return query.raycast(from.x, from.y, to.x, to.y, hit) && readHit(out);
    }

    @Override
    public void findContacts(double distance, ReusedList<Touch> out) {
        query.manifolds(body, distance, manifolds);
        readContacts(out);
    }

    /** Does the same for another shape, at the body's pose and then moved by an offset. */
    void findContacts(Convex2D shape, Vector offset, ReusedList<Touch> out) {
        Objects.requireNonNull(shape, "shape");
        readPosition(scratch);
        scratch.add(offset, 1);
        Convex2D turned = body.rotation() == 0 ? shape : shape.transformed(Pose2D.of(Vec2.ZERO, body.rotation()));
        query.manifolds(turned, scratch.x, scratch.y, 0, manifolds);
        readContacts(out);
    }

    @Override
    public boolean pushOut(Vector out) {
        boolean isFree = query.pushOut(body, push);
        out.set(push.x(), push.y(), 0);
        return isFree;
    }

    @Override
    public long categoryOf(Object other) {
        return ((Body2D<?>) other).category();
    }

    @Override
    public boolean readPose(Object other, PlatformPose out) {
        Body2D<?> platform = (Body2D<?>) other;
        out.position.set(platform.positionX(), platform.positionY(), 0);
        out.setRotation(platform.rotationCos(), platform.rotationSin());
        return !platform.isRemoved();
    }

    @Override
    public Vector turnAxis(Vector up) {
        return scratch.set(0, 0, 1);
    }

    private boolean canMove() {
        return !body.isRemoved() && body.shape() instanceof Convex2D;
    }

    private String whyItCannotMove() {
        return "body is " + body
                + (body.isRemoved()
                        ? ": add a new body, and make a mover for it"
                        : ", whose shape has many parts: give it a convex one");
    }

    private boolean readHit(Touch out) {
        out.body = hit.body();
        out.part = hit.part();
        out.point.set(hit.pointX(), hit.pointY(), 0);
        out.normal.set(hit.surfaceNormalX(), hit.surfaceNormalY(), 0);
        out.faceNormal.set(hit.faceNormalX(), hit.faceNormalY(), 0);
        out.gap = 0;
        out.fraction = hit.fraction();
        out.overlaps = hit.startedInside();
        return true;
    }

    private void readContacts(ReusedList<Touch> out) {
        out.clear();
        for (int i = 0; i < manifolds.size(); i++) {
            Touch touch = out.add();
            touch.body = manifolds.body(i);
            touch.faceNormal.set(manifolds.faceNormalX(i), manifolds.faceNormalY(i), 0);
            readManifold(manifolds.get(i), touch);
        }
    }

    /** Takes the middle of the deepest points, since a single one is at a corner of the contact. */
    private void readManifold(Manifold2D manifold, Touch out) {
        int deepest = 0, count = 0;
        for (int i = 1; i < manifold.size(); i++) {
            deepest = manifold.penetration(i) > manifold.penetration(deepest) ? i : deepest;
        }
        out.part = manifold.partA(deepest);
        out.normal.set(manifold.normalX(), manifold.normalY(), 0);
        out.gap = -manifold.penetration(deepest);
        out.overlaps = out.gap < 0;
        out.point.setZero();
        for (int i = 0; i < manifold.size(); i++) {
            if (-manifold.penetration(i) <= out.gap + Math.abs(out.gap) / 8) {
                out.point.add(scratch.set(manifold.pointX(i), manifold.pointY(i), 0), 1);
                count++;
            }
        }
        // A manifold's points lie midway between the two surfaces.
        out.point.scale(1.0 / count).add(out.normal, -out.gap / 2);
    }
}
