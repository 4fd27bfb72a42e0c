package io.github.sepaxis.internal.level;

import static java.lang.Math.abs;
import static java.lang.Math.max;

import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.HitResult;
import io.github.sepaxis.internal.tree.BoundsQuery;
import org.jspecify.annotations.Nullable;

/**
 * Casts a ray at separate convex bodies without the scratch memory of a {@link LevelCast}, and tells whether that
 * settles the answer. It does unless two hits tie, the nearest is on a rim, or the ray may have slipped through a
 * crack. So a world only pays for seams where there can be one.
 *
 * <p>It serves one ray at a time, and knows nothing of a raised seam tolerance.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
public final class PlainRay<C> {
    /** The nearest hit so far. */
    public final HitResult nearest = new HitResult();

    private final PartGeometry<C> geometry;
    private final MutableVec3 from = new MutableVec3(), motion = new MutableVec3(), point = new MutableVec3();
    private final HitResult hit = new HitResult();
    private final Part<C> part;
    private double speed, distanceFromOrigin;
    private boolean isPathSet;

    private final C otherScratch, start;
    private final ContactResult contact = new ContactResult();
    private final CastPath<C> path;

    private @Nullable C nearestCore;
    private int nearestBody;

    /** More than the distance within which the nearest hit ties with another, or counts as being on a rim. */
    private double nearestSlack;

    private boolean isTied, hasGivenUp;

    public PlainRay(PartGeometry<C> geometry) {
        this.geometry = geometry;
        part = new Part<>(geometry.newCore());
        otherScratch = geometry.newCore();
        start = geometry.newCore();
        path = new CastPath<>(geometry);
    }

    /** Begins another ray. */
    public void start(MutableVec3 newFrom, MutableVec3 newMotion) {
        speed = motion.set(newMotion).length();
        distanceFromOrigin = from.set(newFrom).manhattanLength() + motion.manhattanLength();
        nearestCore = null;
        isTied = hasGivenUp = isPathSet = false;
    }

    /** Returns a core that the caller may overwrite, and then pass to {@link #visit}. */
    public C scratch() {
        return nearestCore == part.scratch ? otherScratch : part.scratch;
    }

    /** Casts the ray at a body, and returns the fraction beyond which no more bodies are wanted. */
    public double visit(C core, int body) {
        part.core = core;
        part.tolerance = geometry.inputRounding(core);
        if (!geometry.raycast(from, motion, part, hit)) {
            return mayBeInCrackBeside(part) ? giveUp() : BoundsQuery.GO_ON;
        }
        double slack = part.tolerance + Seams.maxSlack(geometry.size(core), distanceFromOrigin);
        boolean ties = nearestCore != null && abs(hit.fraction - nearest.fraction) * speed <= max(slack, nearestSlack);
        boolean wins = nearestCore == null || hit.fraction < nearest.fraction;
        if (nearestCore != null && hit.startedInside && nearest.startedInside) {
            double deeper = depthOfStart(core) - depthOfStart(nearestCore);
            ties = abs(deeper) <= max(slack, nearestSlack);
            wins = deeper > 0;
        }
        if (wins) {
            nearest.copyFrom(hit);
            nearestCore = core;
            nearestBody = body;
            nearestSlack = slack;
            isTied = false;
        }
        isTied |= ties;
        return speed > 0 ? nearest.fraction + nearestSlack / speed : BoundsQuery.GO_ON;
    }

    /** Leaves the answer unsettled, and returns the limit that ends a search. */
    private double giveUp() {
        hasGivenUp = true;
        return BoundsQuery.STOP;
    }

    /** Returns whether a {@link LevelCast} is sure to give the same hit, or to miss as well. */
    public boolean isSettled() {
        if (hasGivenUp || isTied) {
            return false;
        }
        return nearestCore == null
                || nearest.startedInside
                || !geometry.isNearEdge(
                        nearestCore, point.set(nearest.pointX, nearest.pointY, nearest.pointZ), nearestSlack);
    }

    public boolean isHit() {
        return nearestCore != null;
    }

    public int body() {
        return nearestBody;
    }

    private double depthOfStart(C core) {
        geometry.setBall(from, 0, start);
        return geometry.separate(core, start, 0, contact) ? contact.penetration : 0;
    }

    private boolean mayBeInCrackBeside(Part<C> missed) {
        // If the part's rounding is within the touching tolerance, the ray would have hit it, so there is no crack to
        // check.
        if (2 * missed.tolerance <= geometry.touching(missed.core, missed.core)) {
            return false;
        }
        if (!isPathSet) {
            path.setRay(from, motion);
            isPathSet = true;
        }
        return Cracks.canSlipPast(missed, path, geometry)
                && path.hitsWhenGrown(missed, Cracks.widthBeside(missed, path, geometry), hit);
    }
}
