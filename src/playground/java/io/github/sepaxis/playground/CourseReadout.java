package io.github.sepaxis.playground;

import io.github.sepaxis.mover.CharacterMover2D;
import io.github.sepaxis.world.Body2D;

/** What the mover reports, as HTML. */
final class CourseReadout {
    private CourseReadout() {}

    /** Returns where the player is in a few words, such as "On the stairs". */
    static String state(CharacterMover2D<String> mover) {
        Body2D<String> ground = mover.groundBody();
        if (ground == null) {
            return "In the air";
        }
        return (mover.isGrounded() ? "On " : "Sliding off ") + Course.label(ground, mover.groundPart());
    }

    static String result(Course course) {
        CharacterMover2D<String> mover = course.mover;
        return Html.heading(mover.isGrounded() ? "grounded" : "airborne", state(mover))
                + "<dl>"
                + Html.entry(
                        "ground-normal",
                        "Ground normal",
                        mover.groundBody() == null ? "none" : Html.vector(mover.groundNormal()))
                + Html.entry(
                        "position", "Position", Html.vector(course.player.pose().position()))
                + Html.entry("velocity", "Clipped velocity", Html.vector(course.velocity()))
                + Html.entry("carried", "Platform motion", Html.vector(mover.platformMotion()))
                + Html.entry("wall", "Hit a wall", mover.hasHitWall() ? "yes" : "no")
                + Html.entry("ceiling", "Hit a ceiling", mover.hasHitCeiling() ? "yes" : "no")
                + "</dl>";
    }

    static String contacts(CharacterMover2D<String> mover) {
        StringBuilder entries = new StringBuilder();
        for (int i = 0; i < mover.hitCount(); i++) {
            String name = Course.label(mover.hitBody(i), mover.hitPart(i));
            entries.append(Html.entry("hit-" + i, name, Html.vector(mover.hitNormal(i))));
        }
        return entries.toString();
    }
}
