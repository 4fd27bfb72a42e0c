package io.github.sepaxis.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LevelTest {
    @Test
    void everyShapeLandsInTheYardAndThoseOnTheFloorLieFlat() throws IOException {
        List<String> log = new ArrayList<>();

        Level.draw(Level.load(Path.of("src/examples/yard.obj")), log::add);

        assertThat(log)
                .hasSize(16)
                .allMatch(line -> line.matches("\\w+ lands on triangle \\d+, contact points: [1-9]"));
        assertThat(log.subList(8, 16))
                .allMatch(line -> line.matches("OrientedBox.* [01], .*4|Sphere.* [01], .*1|Capsule.* [01], .*2"));
    }

    @Test
    void itDrawsAnyObjFileThatItIsGiven(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("quad.obj"), "v 0 0 0\nv 9 0 0\nv 9 1 9\nv 0 1 9\nvt 0 0\nf 1/1 2/1 3/1 4/1\n");
        Path picture = folder.resolve("quad.svg");

        Level.main(new String[] {file.toString(), picture.toString()});

        assertThat(picture)
                .content()
                .isEqualTo(Level.draw(Level.load(file), line -> {}).toSvg());
        assertThat(Level.load(file).triangleCount()).isEqualTo(2);
    }
}
