package io.github.sepaxis.box;

import io.github.sepaxis.testing.BoxPair;
import io.github.sepaxis.testing.BoxSpec;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import java.util.List;

/**
 * Two boxes put together so that a vertex meets a face, or an edge an edge, well away from any other feature.
 *
 * @param features the side, -1, 0 or 1, on which the touching feature lies along each axis of A and then of B
 */
record FeaturePair(BoxPair pair, List<Xyz> features) {
    /** Six faces times eight vertices either way round, and twelve edges times twelve. */
    static final int KINDS = 2 * 6 * 8 + 12 * 12;

    private static final double CLEARLY_TILTED = 0.03;

    /** At any scale. The depth is relative to that scale, and a gap if it is negative. */
    static FeaturePair draw(Draw draw, double depth) {
        while (true) {
            BoxSpec a = new BoxSpec(Xyz.ZERO, draw.turn(), draw.each(0.5, 1.5));
            BoxSpec b = new BoxSpec(Xyz.ZERO, draw.turn(), draw.each(0.5, 1.5));
            Xyz ofA = axis(a.turn(), draw.below(3));
            Xyz ofB = axis(b.turn(), draw.below(3));
            Xyz normal = List.of(ofA, ofB, ofA.cross(ofB), ofB.cross(ofA))
                    .get(draw.below(4))
                    .unit()
                    .times(draw.sign());
            Xyz onA = sides(a.turn(), normal);
            Xyz onB = sides(b.turn(), normal.times(-1));
            // A nearly flat axis counts as flat, which leaves fewer than four sides and is drawn again.
            if (onA.dot(onA) + onB.dot(onB) == 4) {
                Xyz offset = pointOn(a, onA, draw).minus(pointOn(b, onB, draw)).minus(normal.times(depth));
                BoxPair pair = new BoxPair(a, b.moved(offset)).scaled(draw.magnitude(1e-20, 1e20));
                return new FeaturePair(pair, List.of(onA, onB));
            }
        }
    }

    private static Xyz sides(Turn turn, Xyz direction) {
        Xyz sides = Xyz.ZERO;
        for (int i = 0; i < 3; i++) {
            double cosine = axis(turn, i).dot(direction);
            sides = sides.with(i, Math.abs(cosine) < CLEARLY_TILTED ? 0 : Math.signum(cosine));
        }
        return sides;
    }

    private static Xyz pointOn(BoxSpec box, Xyz sides, Draw draw) {
        Xyz local = Xyz.ZERO;
        for (int i = 0; i < 3; i++) {
            double share = sides.get(i) == 0 ? draw.between(-0.7, 0.7) : sides.get(i);
            local = local.with(i, share * box.halfSize().get(i));
        }
        return box.turn().apply(local);
    }

    private static Xyz axis(Turn turn, int index) {
        return turn.apply(Xyz.ZERO.with(index, 1));
    }
}
