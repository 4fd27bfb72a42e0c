package io.github.sepaxis.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the pairs with exact answers: the {@code cases} resources, or the folder in {@code -Dsepaxis.cases}. */
public final class Cases {
    private Cases() {}

    /** Every case in which both shapes carry one of these tags. Never empty. */
    public static List<Case> between(String... tags) {
        Set<String> wanted = Set.of(tags);
        List<Case> found = readAll().stream()
                .filter(c -> wanted.contains(c.a().tag()) && wanted.contains(c.b().tag()))
                .toList();
        if (found.isEmpty()) {
            throw new IllegalStateException("No case between " + wanted + " in " + folder());
        }
        return found;
    }

    private static List<Case> readAll() {
        try (Stream<Path> files = Files.list(folder())) {
            List<Case> cases = new ArrayList<>();
            for (Path file :
                    files.filter(f -> f.toString().endsWith(".tsv")).sorted().toList()) {
                Files.readAllLines(file).stream().skip(1).map(Case::parse).forEach(cases::add);
            }
            return cases;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Path folder() {
        String chosen = System.getProperty("sepaxis.cases", "");
        try {
            return chosen.isEmpty() ? Path.of(Cases.class.getResource("/cases").toURI()) : Path.of(chosen);
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
