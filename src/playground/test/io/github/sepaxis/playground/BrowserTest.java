package io.github.sepaxis.playground;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.assertj.core.data.Offset;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.TestInstance;

/** Gives each test class a browser of its own, and fails any test that leaves an error in its console. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class BrowserTest {
    static final Offset<Double> THREE_DECIMALS = within(0.0005 + 1e-9);

    @AutoClose
    final Browser browser = new Browser();

    @AfterEach
    void theConsoleIsClean() {
        browser.driver.resetInputState();
        assertThat(browser.complaints()).isEmpty();
    }
}
