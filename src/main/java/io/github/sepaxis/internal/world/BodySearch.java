package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.level.PlacedShape;
import io.github.sepaxis.internal.level.SteadyMotion;
import io.github.sepaxis.internal.result.ClosestPointsResult;
import io.github.sepaxis.internal.result.HitResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Runs one query after another on a world, in either number of dimensions. It writes nothing that the world owns, so
 * any number of threads can each have their own. Arguments must have been checked already.
 *
 * <p>This class guards the searches against the user's code. A filter runs in the middle of a search, and must leave
 * the world alone. A visitor runs when all results are in, and may change the world. Neither may start another query
 * here, which would overwrite the one that is running.
 *
 * @param <B> the public body class
 * @param <C> the class of the cores, 2D or 3D
 */
public final class BodySearch<B, C> {
    /** The public {@code PartFilter} of either number of dimensions. */
    public interface PartTest<B> {
        boolean test(B body, long part);
    }

    private final BodyStore<B, C> bodies;
    private final ToIntFunction<B> idOfBody;
    private final SearchScope<C> scope;
    private final Probe<C> probe;
    private final SteadyMotion turningMotion = new SteadyMotion();
    private final MutableVec3 from = new MutableVec3(), to = new MutableVec3(), motion = new MutableVec3();

    private final CastSearch<B, C> casts;
    private final OverlapSearch<B, C> overlaps;
    private final NearestSearch<C> nearest;
    private final ContactSearch<B, C> contacts;

    private final List<B> foundBodies = new ArrayList<>();
    private final Pool<BodyHitResult<B>> foundHits = new Pool<>(() -> new BodyHitResult<>(new HitResult()));

    private long mask = BodySelection.ALL_CATEGORIES;
    private boolean includesSensors = true;
    private @Nullable B skip;
    private @Nullable Predicate<B> filter;
    private final IntPredicate filterOfIds = this::passesFilter;
    private @Nullable PartTest<B> partFilter;
    private final PlacedShape.Filter partFilterOfIds = this::passesPartFilter;

    private boolean isRunning;
    private int changeCountAtStart;

    /** The function gives {@link BodyStore#NONE} for a body that is not in the store. */
    public BodySearch(BodyStore<B, C> bodies, PartGeometry<C> geometry, ToIntFunction<B> idOfBody) {
        this.bodies = bodies;
        this.idOfBody = idOfBody;
        scope = new SearchScope<>(bodies, geometry);
        probe = new Probe<>(bodies, geometry);
        casts = new CastSearch<>(bodies, scope);
        overlaps = new OverlapSearch<>(bodies, scope);
        nearest = new NearestSearch<>(scope);
        contacts = new ContactSearch<>(bodies, scope);
    }

    public void setMask(long newMask) {
        requireIdle();
        mask = newMask;
    }

    public void setFilter(@Nullable Predicate<B> newFilter) {
        requireIdle();
        filter = newFilter;
    }

    public void setPartFilter(@Nullable PartTest<B> newFilter) {
        requireIdle();
        partFilter = newFilter;
    }

    public void setIncludeSensors(boolean include) {
        requireIdle();
        includesSensors = include;
    }

    public void setSkip(@Nullable B body) {
        requireIdle();
        skip = body;
    }

    /** Returns a probe for the caller to set, and then to pass to a query. */
    public Probe<C> probe() {
        requireIdle();
        return probe;
    }

    /** Returns a vector for the caller to set, and then to pass to a query as a ray's start. */
    public MutableVec3 from() {
        requireIdle();
        return from;
    }

    /** Does the same for a ray's end. */
    public MutableVec3 to() {
        requireIdle();
        return to;
    }

    /** Does the same for a sweep's motion. */
    public MutableVec3 motion() {
        requireIdle();
        return motion;
    }

    /** Returns whether the ray hits, and if so fills {@code out}, unless that is null. */
    public boolean raycast(MutableVec3 start, MutableVec3 end, @Nullable BodyHitResult<B> out) {
        begin(BodyStore.NONE);
        try {
            return casts.raycast(start, motion.set(end).addScaled(start, -1), out);
        } finally {
            finish();
        }
    }

    /** Returns whether the moving shape hits, and if so fills {@code out}, unless that is null. */
    public boolean sweep(Probe<C> shape, MutableVec3 path, @Nullable BodyHitResult<B> out) {
        begin(shape.body);
        try {
            return casts.sweep(shape, path, out);
        } finally {
            finish();
        }
    }

    /** Copies each hit into a buffer, and shows the visitor the public view of that. Returns how many there are. */
    public <H> int raycastAll(
            MutableVec3 start, MutableVec3 end, BodyHitResult<B> buffer, H view, Consumer<H> visitor) {
        begin(BodyStore.NONE);
        try {
            casts.raycastAll(start, motion.set(end).addScaled(start, -1), foundHits);
            return visitHits(buffer, view, visitor);
        } finally {
            finish();
        }
    }

    /** As {@link #raycastAll}, for a moving shape. */
    public <H> int sweepAll(Probe<C> shape, MutableVec3 path, BodyHitResult<B> buffer, H view, Consumer<H> visitor) {
        begin(shape.body);
        try {
            casts.sweepAll(shape, path, foundHits);
            return visitHits(buffer, view, visitor);
        } finally {
            finish();
        }
    }

    /** Returns a motion that the caller may set and pass back. */
    public SteadyMotion turningMotion() {
        return turningMotion;
    }

    /** Does what the straight sweep does, for a shape that may turn. */
    public boolean sweep(Probe<C> shape, SteadyMotion path, @Nullable BodyHitResult<B> out) {
        if (!path.isTurning()) {
            return sweep(shape, path.translation(), out);
        }
        begin(shape.body);
        try {
            return casts.sweep(shape, path, out);
        } finally {
            finish();
        }
    }

    /** As {@link #raycastAll}, for a shape that may turn. */
    public <H> int sweepAll(Probe<C> shape, SteadyMotion path, BodyHitResult<B> buffer, H view, Consumer<H> visitor) {
        if (!path.isTurning()) {
            return sweepAll(shape, path.translation(), buffer, view, visitor);
        }
        begin(shape.body);
        try {
            casts.sweepAll(shape, path, foundHits);
            return visitHits(buffer, view, visitor);
        } finally {
            finish();
        }
    }

    /** Visits the bodies that touch a shape, in the order they were added, and returns how many there are. */
    public int overlapping(Probe<C> shape, Consumer<B> visitor) {
        return visitBodies(shape, OverlapSearch.Test.TOUCHES, visitor);
    }

    /** Does the same, but leaves out meshes and chains. */
    public int containing(Probe<C> point, Consumer<B> visitor) {
        return visitBodies(point, OverlapSearch.Test.CONTAINS, visitor);
    }

    /** Does the same for the bodies whose bounds touch the shape's. */
    public int near(Probe<C> shape, Consumer<B> visitor) {
        return visitBodies(shape, OverlapSearch.Test.IS_NEAR, visitor);
    }

    /** Returns the nearest body within a distance and fills {@code out}, or returns null. */
    public @Nullable B nearest(Probe<C> shape, double maxDistance, ClosestPointsResult out) {
        begin(shape.body);
        try {
            int id = nearest.find(shape, maxDistance, out);
            return id == BodyStore.NONE ? null : bodies.body(id);
        } finally {
            finish();
        }
    }

    /** As {@link ContactSearch#manifolds}. */
    public boolean manifolds(Probe<C> shape, double margin, BodyManifoldsResult<B> out) {
        begin(shape.body);
        try {
            return contacts.manifolds(shape, margin, out);
        } finally {
            finish();
        }
    }

    /** As {@link ContactSearch#pushOut}. */
    public boolean pushOut(Probe<C> shape, MutableVec3 out) {
        begin(shape.body);
        try {
            return contacts.pushOut(shape, out);
        } finally {
            finish();
        }
    }

    private int visitBodies(Probe<C> shape, OverlapSearch.Test test, Consumer<B> visitor) {
        Objects.requireNonNull(visitor, "visitor");
        begin(shape.body);
        try {
            overlaps.find(shape, test, foundBodies);
            for (int i = 0; i < foundBodies.size(); i++) {
                visitor.accept(foundBodies.get(i));
            }
            return foundBodies.size();
        } finally {
            finish();
        }
    }

    private <H> int visitHits(BodyHitResult<B> buffer, H view, Consumer<H> visitor) {
        Objects.requireNonNull(visitor, "visitor");
        for (int i = 0; i < foundHits.size(); i++) {
            buffer.copyFrom(foundHits.get(i));
            visitor.accept(view);
        }
        return foundHits.size();
    }

    private void begin(int ownBody) {
        bodies.trees.updateForQuery();
        int skipped = skip == null ? BodyStore.NONE : idOfBody.applyAsInt(skip);
        scope.selection.selectByMask(mask, skipped, includesSensors, filter == null ? null : filterOfIds);
        scope.selection.leaveOut(ownBody);
        scope.selection.filterParts(partFilter == null ? null : partFilterOfIds);
        changeCountAtStart = bodies.changeCount();
        isRunning = true;
    }

    /** Lets go of the bodies that were found, which may be removed before the next query. */
    private void finish() {
        isRunning = false;
        foundBodies.clear();
        for (int i = 0; i < foundHits.size(); i++) {
            foundHits.get(i).body = null;
        }
        foundHits.truncate(0);
    }

    private boolean passesFilter(int id) {
        return requireUnchanged(Objects.requireNonNull(filter).test(bodies.body(id)));
    }

    private boolean passesPartFilter(int id, long part) {
        return requireUnchanged(Objects.requireNonNull(partFilter).test(bodies.body(id), part));
    }

    /** Returns a filter's answer, unless the filter has changed the world. */
    private boolean requireUnchanged(boolean passes) {
        if (bodies.changeCount() != changeCountAtStart) {
            throw new IllegalStateException(
                    "the query's filter changed the world: make changes in a visitor, or after the query");
        }
        return passes;
    }

    private void requireIdle() {
        if (isRunning) {
            throw new IllegalStateException(
                    "the query is running: its filter or visitor, or another thread, needs a query of its own");
        }
    }
}
