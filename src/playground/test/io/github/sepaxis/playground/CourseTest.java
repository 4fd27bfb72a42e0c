package io.github.sepaxis.playground;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Plays the level. It runs in real time, so each test waits for what should happen and never for a fixed time. */
class CourseTest extends BrowserTest {
    @Test
    void thePlayerRunsOverSlopesAndStairsWithoutLeavingTheGround() throws IOException {
        Page page = start();
        page.logAnnouncements();

        page.holdKey(Keys.ARROW_RIGHT);
        page.awaitText("#log", "On a slope");

        String log = page.texts("#log").get(0);
        assertThat(log.substring(0, log.indexOf("On a slope")))
                .containsSubsequence("On a gentle slope", "On the stairs")
                .doesNotContain("In the air");
        browser.saveScreenshot("level");
    }

    @Test
    void aOneWayPlatformIsJumpedThroughAndDroppedFrom() {
        Page page = new Page(browser);
        page.type(Keys.TAB, Keys.TAB, Keys.TAB, Keys.ENTER);
        page.awaitText("h2", "On a tile");

        page.type(Keys.SPACE);
        page.awaitText("h2", "one-way");
        assertThat(page.numbers("#position")[1]).isCloseTo(3, within(0.01));

        page.type(Keys.ARROW_DOWN);
        page.awaitText("h2", "On a tile");
        assertThat(page.numbers("#position")[1]).isCloseTo(1, within(0.01));
    }

    @Test
    void contactsAreDrawnAndListed() throws IOException {
        Page page = start();

        page.holdKey("a");
        page.awaitText("#wall", "yes");

        assertThat(page.texts("#hits dd")).containsExactlyInAnyOrder("(1.000, 0.000)", "(0.000, 1.000)");
        assertThat(page.texts("#stage .contact")).hasSize(2);
        assertThat(page.texts("#stage .touched")).hasSize(2);
        assertThat(page.texts("[aria-live]")).containsExactly("On a tile.");
        browser.saveScreenshot("level-wall");
    }

    @Test
    void theGameWaitsWhileAnotherModeIsOnShow() {
        Page page = start();
        page.holdKey("a");
        page.awaitText("#wall", "yes");
        List<String> atTheWall = page.texts("#position");

        page.click("#boxes");
        page.letGo();
        assertThat(page.texts(".player, .tile")).isEmpty();
        page.click("#level");

        page.awaitText("#wall", "no");
        assertThat(page.texts("#position")).isEqualTo(atTheWall);
    }

    /** The timing of this jump needs exact frames, so it plays the same game outside the browser. */
    @Test
    void theFerryCarriesThePlayerToTheSteepSlope() {
        Course course = new Course();
        play(course, 1, () -> course.player.positionX() > 13);
        play(course, 0, () -> course.ferry.positionX() < 15.1);
        play(course, 1, () -> course.player.positionX() > 15);
        assertThat(CourseReadout.state(course.mover)).isEqualTo("On the moving platform");

        play(course, 0, () -> course.player.positionX() > 17.5);
        play(course, 1, () -> course.mover.hasHitWall() && course.player.positionX() > 21);
        course.step(1, true, false);

        play(course, 1, () -> CourseReadout.state(course.mover).equals("Sliding off a steep slope"));
    }

    private static void play(Course course, int direction, BooleanSupplier isDone) {
        for (int frame = 0; !isDone.getAsBoolean(); frame++) {
            assertThat(frame).as("frames until %s", course.player.pose()).isLessThan(1000);
            course.step(direction, false, false);
        }
    }

    private Page start() {
        Page page = new Page(browser, "level");
        page.awaitText("h2", "On a tile");
        return page;
    }
}
