package io.github.sepaxis.mover;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.world.Body2D;
import io.github.sepaxis.world.CollisionWorld2D;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Walks a convex body through a {@link CollisionWorld2D}. It slides along walls, climbs steps and slopes, stays on the
 * ground, and rides platforms. It is kinematic: your game owns the velocity, and with it gravity and jumping.
 *
 * <pre>{@code
 * velocity = velocity.plus(gravity.times(seconds));
 * mover.move(velocity.times(seconds));
 * velocity = mover.clipVelocity(velocity);
 * }</pre>
 *
 * <p>It collides with the bodies that its body's filter accepts, and never with sensors. Flush bodies and parts count
 * as one surface in any world. Move the platforms first, then the characters, and then step the world for its events.
 *
 * <p>A move changes the world, and so needs it to itself. Once warm it allocates nothing, and nor do the methods that
 * return numbers. The defaults follow the bounds of the shape that the body has when the mover is made: its
 * <i>width</i> is their least extent, and its <i>height</i> their greatest.
 *
 * @param <T> the type of the bodies' owners
 * @since 0.2.0
 */
@SuppressWarnings("exports")
public final class CharacterMover2D<T extends @Nullable Object> {
    private final FlatSurroundings<T> surroundings;
    private final MoverSettings settings;
    private final Mover mover;
    private final Vector offset = new Vector();

    /**
     * Makes a mover for one of a world's bodies.
     *
     * @throws IllegalArgumentException if the body is removed, not convex, or of another world
     */
    public CharacterMover2D(CollisionWorld2D<T> world, Body2D<T> body) {
        surroundings = new FlatSurroundings<>(world, body);
        Vec2 extent = body.shape().bounds().halfSize().times(2);
        settings = new MoverSettings(extent.x(), extent.y());
        mover = new Mover(surroundings, settings);
    }

    /** Returns the body that it moves. */
    public Body2D<T> body() {
        return surroundings.body;
    }

    /**
     * Sets which way is up, by a vector of any length. At first it is +y. The body is not turned.
     *
     * @throws IllegalArgumentException if it is zero, not finite or above 1e30
     */
    public void setUp(Vec2 up) {
        settings.setUp(Objects.requireNonNull(up, "up").x(), up.y(), 0);
    }

    /** Returns the unit vector that points up. */
    public Vec2 up() {
        return settings.up.toVec2();
    }

    /**
     * Sets the steepest slope that the character can stand on and walk up. At first it is 45 degrees.
     *
     * @throws IllegalArgumentException if it is not from 0 to below pi / 2
     */
    public void setMaxSlope(double radians) {
        settings.setMaxSlope(radians);
    }

    /** Returns the steepest walkable slope, in radians. */
    public double maxSlope() {
        return settings.maxSlope;
    }

    /**
     * Sets the highest step that it walks up. At first that is a quarter of its height.
     *
     * @throws IllegalArgumentException if it is negative, not finite or above 1e30
     */
    public void setStepHeight(double height) {
        settings.stepHeight = MoverSettings.requireDistance("stepHeight", height);
    }

    /** Returns the highest step that it walks up. */
    public double stepHeight() {
        return settings.stepHeight;
    }

    /**
     * Sets how far a character that was on the ground, and is not moved up, is pulled down to stay on it. At first that
     * is a third of its height. Keep it above the step height.
     *
     * @throws IllegalArgumentException if it is negative, not finite or above 1e30
     */
    public void setSnapDistance(double distance) {
        settings.snapDistance = MoverSettings.requireDistance("snapDistance", distance);
    }

    /** Returns how far it is pulled down to stay on the ground. */
    public double snapDistance() {
        return settings.snapDistance;
    }

    /**
     * Sets the distance within which a surface counts as touched. The character comes to rest half that far from it, so
     * that rounding its position does not put it inside. At first it is a hundredth of its width.
     *
     * @throws IllegalArgumentException if it is not above 0, or above the width
     */
    public void setSkin(double distance) {
        settings.setSkin(distance);
    }

    /** Returns the distance within which a surface counts as touched. */
    public double skin() {
        return settings.skin;
    }

    /**
     * Makes one-way platforms of the bodies whose category shares a bit with the mask. Each of their parts blocks only
     * from above. At first the mask is 0.
     */
    public void setOneWayMask(long mask) {
        settings.oneWayMask = mask;
    }

    /** Returns the categories of one-way platforms. */
    public long oneWayMask() {
        return settings.oneWayMask;
    }

    /**
     * Makes everything a wall, even one-way platforms. There is then no ground, and no slopes, steps or snapping.
     */
    public void setTopDown(boolean topDown) {
        settings.isTopDown = topDown;
    }

    /** Returns whether everything is a wall. At first it is not. */
    public boolean isTopDown() {
        return settings.isTopDown;
    }

    /**
     * Carries the body along with its platform, moves it as far by a displacement as the world allows, and pushes it
     * out of whatever has moved into it. Call it in every frame, also with no displacement. The body is not turned.
     *
     * @throws IllegalArgumentException if the displacement is not finite or above 1e30
     * @throws IllegalStateException if the body has been removed, or its shape is no longer convex
     */
    public void move(Vec2 displacement) {
        move(Objects.requireNonNull(displacement, "displacement").x(), displacement.y());
    }

    /** The same, from numbers. */
    public void move(double x, double y) {
        mover.move(x, y, 0);
    }

    /**
     * Ignores the one-way platforms underfoot until the character is clear of them, and returns whether there are any.
     *
     * @throws IllegalStateException if the body has been removed, or its shape is no longer convex
     */
    public boolean dropThrough() {
        return mover.dropThrough();
    }

    /**
     * Returns whether the body could take another shape where it is, such as its standing one. Touching is no obstacle,
     * and nor are one-way platforms. This allocates only if the body is turned.
     *
     * @throws IllegalStateException if the body has been removed, or its shape is no longer convex
     */
    public boolean hasRoomFor(Convex2D shape) {
        return hasRoomFor(shape, Vec2.ZERO);
    }

    /** The same, if the body were also moved by an offset, as one whose position is its centre must be to stand up. */
    public boolean hasRoomFor(Convex2D shape, Vec2 offset) {
        settings.requireVector(
                "offset", Objects.requireNonNull(offset, "offset").x(), offset.y(), 0);
        surroundings.prepare();
        surroundings.findContacts(shape, this.offset.set(offset.x(), offset.y(), 0), mover.obstacles.contacts);
        return mover.doContactsLeaveRoom();
    }

    /** Returns what was under the character after the last move. */
    public GroundState groundState() {
        return mover.state.groundState;
    }

    /** Returns whether that is {@link GroundState#GROUND}, so that it can jump. */
    public boolean isGrounded() {
        return mover.state.isGrounded();
    }

    /** Returns the body that it stands or slides on, or null in the air. */
    @SuppressWarnings("unchecked")
    public @Nullable Body2D<T> groundBody() {
        return (Body2D<T>) mover.state.ground.body;
    }

    /** Returns the part of that body, as a hit names it, or 0 in the air. */
    public long groundPart() {
        return mover.state.ground.part;
    }

    /**
     * Returns the ground's unit normal, as a new vector. On the edge of a stair it is the tread's, and in the air it is
     * up.
     */
    public Vec2 groundNormal() {
        return mover.groundNormal().toVec2();
    }

    /** Returns the ground normal's x. */
    public double groundNormalX() {
        return mover.groundNormal().x + 0.0;
    }

    /** Returns the ground normal's y. */
    public double groundNormalY() {
        return mover.groundNormal().y + 0.0;
    }

    /**
     * Returns how far the ground under the character had moved by the last move, as a new vector. Divide it by the
     * frame's time for the velocity to add to a jump.
     */
    public Vec2 platformMotion() {
        return mover.state.platformMotion.toVec2();
    }

    /** Returns the platform motion's x. */
    public double platformMotionX() {
        return mover.state.platformMotion.x + 0.0;
    }

    /** Returns the platform motion's y. */
    public double platformMotionY() {
        return mover.state.platformMotion.y + 0.0;
    }

    /** Returns how far that ground had turned, in radians counter-clockwise. */
    public double platformTurn() {
        return mover.state.platformTurn + 0.0;
    }

    /** Returns whether a wall, or a slope that is too steep, stopped or deflected the last move. */
    public boolean hasHitWall() {
        return mover.state.hasHitWall;
    }

    /** Returns whether a ceiling did, which is a surface that would be walkable upside down. */
    public boolean hasHitCeiling() {
        return mover.state.hasHitCeiling;
    }

    /** Returns whether bodies press on the character so that it cannot get out of them. It then stays between them. */
    public boolean isCrushed() {
        return mover.state.isCrushed;
    }

    /**
     * Returns how many surfaces the last move met: those that stopped it, pushed it or bore it, in the order that it
     * met them. The methods that take an index reject any other with an {@link IndexOutOfBoundsException}.
     */
    public int hitCount() {
        return mover.state.hits.size();
    }

    /** Returns the body of a hit. */
    @SuppressWarnings("unchecked")
    public Body2D<T> hitBody(int index) {
        return (Body2D<T>) Objects.requireNonNull(mover.hit(index).body);
    }

    /** Returns the part of that body, or 0 if it is convex. */
    public long hitPart(int index) {
        return mover.hit(index).part;
    }

    /** Returns the point of a hit, as a new vector. */
    public Vec2 hitPoint(int index) {
        return mover.hit(index).point.toVec2();
    }

    /** Returns the hit point's x. */
    public double hitPointX(int index) {
        return mover.hit(index).point.x + 0.0;
    }

    /** Returns the hit point's y. */
    public double hitPointY(int index) {
        return mover.hit(index).point.y + 0.0;
    }

    /** Returns the unit normal of a hit, which points out of its body, as a new vector. */
    public Vec2 hitNormal(int index) {
        return mover.hit(index).normal.toVec2();
    }

    /** Returns the hit normal's x. */
    public double hitNormalX(int index) {
        return mover.hit(index).normal.x + 0.0;
    }

    /** Returns the hit normal's y. */
    public double hitNormalY(int index) {
        return mover.hit(index).normal.y + 0.0;
    }

    /**
     * Returns the nearest velocity that does not lead into what stopped the last move. Slopes are not slid along: the
     * ground takes only its downward part, so that gravity does not build up, and a steep slope only its level part.
     *
     * @throws IllegalArgumentException if the velocity is not finite or above 1e30
     */
    public Vec2 clipVelocity(Vec2 velocity) {
        return mover.clipVelocity(Objects.requireNonNull(velocity, "velocity").x(), velocity.y(), 0)
                .toVec2();
    }

    /** Does the same without allocating, to the first two numbers of an array. */
    public void clipVelocityInPlace(double[] velocity) {
        if (Objects.requireNonNull(velocity, "velocity").length < 2) {
            throw new IllegalArgumentException("velocity.length is " + velocity.length + ": pass 2 numbers");
        }
        Vector clipped = mover.clipVelocity(velocity[0], velocity[1], 0);
        velocity[0] = clipped.x + 0.0;
        velocity[1] = clipped.y + 0.0;
    }

    /**
     * Copies what the mover remembers into a buffer, and returns that. It allocates nothing once the buffer has grown.
     */
    public MoverState saveState(MoverState out) {
        Objects.requireNonNull(out, "out").copyFrom(mover.state);
        return out;
    }

    /**
     * Takes the mover back to a saved state. Restore the world's snapshot of the same moment too.
     *
     * @throws IllegalArgumentException if this mover did not save it
     */
    public void restoreState(MoverState state) {
        mover.restoreState(state);
    }
}
