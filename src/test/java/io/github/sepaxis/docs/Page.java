package io.github.sepaxis.docs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Markdown page of the documentation. */
record Page(Path path, String text) {
    private static final Pattern FENCED_BLOCK = Pattern.compile("(?ms)^ *```(\\w*)[^\\n]*\\n(.*?)^ *```");
    private static final Pattern CODE_SPAN = Pattern.compile("`[^`\\n]*`");
    private static final Pattern LINK = Pattern.compile("(?m)(?:\\]\\(|^\\[[^\\]^]+\\]: +)([^)\\s]+)");
    private static final Pattern URL_SCHEME = Pattern.compile("^\\w+:");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ +(.*)$");

    /** The README and every page under {@code docs}. */
    static List<Page> all() throws IOException {
        List<Page> pages = new ArrayList<>(List.of(read(Path.of("README.md"))));
        Path docs = Path.of("docs");
        if (Files.isDirectory(docs)) {
            try (Stream<Path> files = Files.walk(docs)) {
                files.filter(Page::isMarkdown).sorted().map(Page::read).forEach(pages::add);
            }
        }
        return pages;
    }

    List<Sample> samples() {
        return FENCED_BLOCK
                .matcher(text)
                .results()
                .filter(block -> block.group(1).equals("java"))
                .map(block -> new Sample(path, lineAt(block.start(2)), block.group(2)))
                .toList();
    }

    /** The relative links that lead to no file, or to no heading of a Markdown file. */
    List<String> brokenLinks() {
        return LINK.matcher(CODE_SPAN.matcher(prose()).replaceAll(""))
                .results()
                .map(link -> link.group(1))
                .filter(link -> !URL_SCHEME.matcher(link).find() && !resolves(URI.create(link)))
                .toList();
    }

    @Override
    public String toString() {
        return path.toString();
    }

    private boolean resolves(URI link) {
        if (link.getPath().isEmpty()) {
            return hasAnchor(link.getFragment());
        }
        Path target = path.resolveSibling(link.getPath());
        return Files.exists(target)
                && (link.getFragment() == null
                        || !isMarkdown(target)
                        || read(target).hasAnchor(link.getFragment()));
    }

    /** GitHub names a heading's anchor by dropping its punctuation and turning its spaces into hyphens. */
    private boolean hasAnchor(String anchor) {
        return HEADING.matcher(prose())
                .results()
                .map(heading -> heading.group(1).strip().toLowerCase(Locale.ROOT))
                .map(title -> title.replaceAll("[^\\p{L}\\p{N} _-]", "").replace(' ', '-'))
                .anyMatch(anchor::equals);
    }

    private String prose() {
        return FENCED_BLOCK.matcher(text).replaceAll("");
    }

    private int lineAt(int offset) {
        return 1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count();
    }

    private static boolean isMarkdown(Path file) {
        return file.toString().endsWith(".md");
    }

    private static Page read(Path file) {
        try {
            return new Page(file, Files.readString(file).replace("\r\n", "\n"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
