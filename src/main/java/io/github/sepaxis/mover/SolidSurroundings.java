package io.github.sepaxis.mover;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.contact.MutableTranslation;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.world.Body;
import io.github.sepaxis.world.BodyManifoldList;
import io.github.sepaxis.world.CollisionWorld;
import io.github.sepaxis.world.MutableBodyHit;
import io.github.sepaxis.world.WorldQuery;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The {@link Surroundings} of a body in a {@link CollisionWorld}. */
final class SolidSurroundings<T extends @Nullable Object> implements Surroundings {
    final Body<T> body;

    private final WorldQuery<T> query;
    private final MutableBodyHit<T> hit = new MutableBodyHit<>();
    private final BodyManifoldList<T> manifolds = new BodyManifoldList<>();
    private final MutableTranslation push = new MutableTranslation();
    private final Vector scratch = new Vector();

    SolidSurroundings(CollisionWorld<T> world, Body<T> body) {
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
        out.set(body.positionX(), body.positionY(), body.positionZ());
    }

    @Override
    public void setPosition(Vector position) {
        body.setPosition(position.x, position.y, position.z);
    }

    @Override
    public boolean sweep(Vector motion, Touch out) {
        return query.sweep(body, motion.x, motion.y, motion.z, hit) && readHit(out);
    }

    @Override
    public boolean raycast(Vector from, Vector to, Touch out) {
        return query.raycast(from.x, from.y, from.z, to.x, to.y, to.z, hit) && readHit(out);
    }

    @Override
    public void findContacts(double distance, ReusedList<Touch> out) {
        query.manifolds(body, distance, manifolds);
        readContacts(out);
    }

    /** Does the same for another shape, at the body's pose and then moved by an offset. */
    void findContacts(Convex shape, Vector offset, ReusedList<Touch> out) {
        Objects.requireNonNull(shape, "shape");
        readPosition(scratch);
        scratch.add(offset, 1);
        boolean isUnturned = body.quaternionX() == 0 && body.quaternionY() == 0 && body.quaternionZ() == 0;
        Convex turned = isUnturned
                ? shape
                : shape.transformed(Pose.of(Vec3.ZERO, body.pose().rotation()));
        query.manifolds(turned, scratch.x, scratch.y, scratch.z, 0, manifolds);
        readContacts(out);
    }

    @Override
    public boolean pushOut(Vector out) {
        boolean isFree = query.pushOut(body, push);
        out.set(push.x(), push.y(), push.z());
        return isFree;
    }

    @Override
    public long categoryOf(Object other) {
        return ((Body<?>) other).category();
    }

    @Override
    public boolean readPose(Object other, PlatformPose out) {
        Body<?> platform = (Body<?>) other;
        out.position.set(platform.positionX(), platform.positionY(), platform.positionZ());
        out.setRotation(platform.quaternionX(), platform.quaternionY(), platform.quaternionZ(), platform.quaternionW());
        return !platform.isRemoved();
    }

    @Override
    public Vector turnAxis(Vector up) {
        return up;
    }

    private boolean canMove() {
        return !body.isRemoved() && body.shape() instanceof Convex;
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
        out.point.set(hit.pointX(), hit.pointY(), hit.pointZ());
        out.normal.set(hit.surfaceNormalX(), hit.surfaceNormalY(), hit.surfaceNormalZ());
        out.faceNormal.set(hit.faceNormalX(), hit.faceNormalY(), hit.faceNormalZ());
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
            touch.faceNormal.set(manifolds.faceNormalX(i), manifolds.faceNormalY(i), manifolds.faceNormalZ(i));
            readManifold(manifolds.get(i), touch);
        }
    }

    /** Takes the middle of the deepest points, since a single one is at a corner of the contact. */
    private void readManifold(Manifold manifold, Touch out) {
        int deepest = 0, count = 0;
        for (int i = 1; i < manifold.size(); i++) {
            deepest = manifold.penetration(i) > manifold.penetration(deepest) ? i : deepest;
        }
        out.part = manifold.partA(deepest);
        out.normal.set(manifold.normalX(), manifold.normalY(), manifold.normalZ());
        out.gap = -manifold.penetration(deepest);
        out.overlaps = out.gap < 0;
        out.point.setZero();
        for (int i = 0; i < manifold.size(); i++) {
            if (-manifold.penetration(i) <= out.gap + Math.abs(out.gap) / 8) {
                out.point.add(scratch.set(manifold.pointX(i), manifold.pointY(i), manifold.pointZ(i)), 1);
                count++;
            }
        }
        // A manifold's points lie midway between the two surfaces.
        out.point.scale(1.0 / count).add(out.normal, -out.gap / 2);
    }
}
