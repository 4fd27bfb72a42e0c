package io.github.sepaxis.playground;

import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.math.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What the page says about a pair, as HTML. */
final class Readout {
    private static final String NONE = "none";

    /** The bars keep one scale, unless an overlap is longer than this. */
    private static final double FULL_BAR = 4;

    private Readout() {}

    static String result(Pair pair) {
        Optional<Contact> contact = pair.contact();
        Optional<Axis> winner = pair.winner();
        Function<Function<Contact, Vec3>, String> vector = part ->
                contact.map(part).map(v -> Html.vector(v, pair.dimensions())).orElse(NONE);
        return (contact.isPresent() ? Html.heading("overlap", "Colliding") : Html.heading("gap", "Apart"))
                + "<dl>"
                + Html.entry(
                        "penetration",
                        "Penetration",
                        contact.map(Contact::penetration).map(Html::number).orElse(NONE))
                + winner.map(axis -> kindOfContact(pair.features(axis))).orElseGet(() -> proofOfGap(pair.widestGap()))
                + Html.entry(
                        "winner", "Winning axis", winner.map(Readout::label).orElse(NONE))
                + Html.entry("normal", "Normal", vector.apply(Contact::normal))
                + Html.entry("point", "Contact point", vector.apply(Contact::point))
                + Html.entry("mtv", "MTV for B", vector.apply(Contact::mtvForB))
                + "</dl>";
    }

    private static String kindOfContact(Features features) {
        return Html.entry("kind", "Contact", features.kind())
                + Html.entry("features", "Between", features.description());
    }

    private static String proofOfGap(Axis axis) {
        return Html.entry("gap", "Widest gap", Html.number(-axis.overlap()))
                + Html.entry("separator", "Separating axis", label(axis));
    }

    private static String label(Axis axis) {
        return axis.index() + ": " + axis.name();
    }

    /** Returns the result in a few words, for a screen reader. */
    static String sentence(Pair pair) {
        return pair.winner()
                .map(axis -> "Colliding, " + Html.number(axis.overlap()) + " deep, between "
                        + pair.features(axis).description() + ".")
                .orElseGet(() ->
                        "Apart, with a gap of " + Html.number(-pair.widestGap().overlap()) + " on "
                                + pair.widestGap().name() + ".");
    }

    /** Returns the note over the picture, which says why a pinned axis may seem to contradict the result. */
    static String pin(Scene scene) {
        return scene.pinnedAxis()
                .map(axis -> "<span>Pinned: " + axis.name() + "." + caveat(axis, scene.pair) + "</span>"
                        + "<button id='release'>Release <kbd>Esc</kbd></button>")
                .orElse("");
    }

    private static String caveat(Axis pinned, Pair pair) {
        if (pinned.separates() || pinned.index() == pair.winnerIndex()) {
            return "";
        }
        return pair.winnerIndex() < 0 ? " It overlaps, but another axis has a gap." : " Another axis wins.";
    }

    static String axisRows(Scene scene) {
        List<Axis> axes = scene.pair.axes();
        int winner = scene.pair.winnerIndex(), shown = scene.shownAxis().index();
        boolean isPinned = scene.pinnedAxis().isPresent();
        double longest = FULL_BAR;
        for (Axis axis : axes) {
            longest = Math.max(longest, Math.abs(axis.overlap()));
        }
        StringBuilder rows = new StringBuilder();
        for (Axis axis : axes) {
            String role = axis.index() == winner ? "wins" : axis.separates() ? "separates" : "";
            String state = axis.index() != shown ? "" : isPinned ? " shown pinned" : " shown";
            int percent = (int) (100 * Math.abs(axis.overlap()) / longest);
            rows.append("<tr data-axis='" + axis.index() + "' class='" + role + state + "'>")
                    .append("<td>" + axis.index() + "</td>")
                    .append("<td>" + pinButton(axis, isPinned && axis.index() == shown) + "</td>")
                    .append("<td class='bar'><i style='width:" + percent + "%'></i></td>")
                    .append("<td class='number'>" + Html.number(axis.overlap()) + "</td>")
                    .append("<td class='role'>" + role + "</td></tr>");
        }
        return rows.toString();
    }

    private static String pinButton(Axis axis, boolean isPinned) {
        return "<button id='axis-" + axis.index() + "' aria-pressed='" + isPinned + "'>" + axis.name() + "</button>";
    }
}
