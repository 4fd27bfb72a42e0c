package io.github.sepaxis.testing;

import java.util.Random;

/** Random ingredients for scenes. Uses only what Java specifies to the bit, so a seed means the same on every JVM. */
public final class Draw {
    private final long seed;
    private final Random random;

    public Draw(long seed) {
        this.seed = seed;
        this.random = new Random(seed);
    }

    public int below(int bound) {
        return random.nextInt(bound);
    }

    public boolean coin() {
        return random.nextBoolean();
    }

    public double sign() {
        return coin() ? 1 : -1;
    }

    public double between(double low, double high) {
        return low + (high - low) * random.nextDouble();
    }

    /** Every order of magnitude is as likely as any other. */
    public double magnitude(double low, double high) {
        return StrictMath.exp(between(StrictMath.log(low), StrictMath.log(high)));
    }

    /**
     * Zero one time in three, else of either sign: mostly 1e-16 to 1e-2, now and then so small that squares underflow.
     */
    public double nudge() {
        if (below(3) == 0) {
            return 0;
        }
        return sign() * (below(10) == 0 ? magnitude(1e-180, 1e-16) : magnitude(1e-16, 1e-2));
    }

    public double angle() {
        return between(-Math.PI, Math.PI);
    }

    public Xyz within(double reach) {
        return each(-reach, reach);
    }

    public Xyz each(double low, double high) {
        return new Xyz(between(low, high), between(low, high), between(low, high));
    }

    public Xyz direction() {
        return within(1).unit();
    }

    public Turn turn() {
        return new Turn(within(1), between(-1, 1));
    }

    /** A rotation that takes each coordinate axis onto one, and whose matrix needs no rounding. */
    public Turn exactTurn() {
        return switch (below(3)) {
            case 0 -> Turn.NONE;
            case 1 -> new Turn(Xyz.ZERO.with(below(3), 1), 0);
            default -> new Turn(new Xyz(sign(), sign(), sign()).times(0.5), 0.5);
        };
    }

    @Override
    public String toString() {
        return "new Draw(" + seed + "L)";
    }
}
