package io.github.sepaxis.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PicturesTest {
    @Test
    void theManualShowsWhatTheExampleWritesInAnyLocale(@TempDir Path folder) throws IOException {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            Pictures.main(new String[] {folder.toString()});
        } finally {
            Locale.setDefault(before);
        }

        Path manual = Path.of("docs/pictures");
        String[] names = folder.toFile().list();
        assertThat(manual.toFile().list()).isNotEmpty().containsExactlyInAnyOrder(names);
        for (String name : names) {
            assertThat(manual.resolve(name))
                    .as("%s, which mvn -q -Pexample -Dexample=Pictures renews", name)
                    .hasSameBinaryContentAs(folder.resolve(name));
        }
    }
}
