package io.github.sepaxis.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes the manual's pictures, from the results of real queries, to docs/pictures or to the folder given. */
public final class Pictures {
    private Pictures() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args.length > 0 ? args[0] : "docs/pictures"));
        write(folder.resolve("projections.svg"), PlanarPictures.projections().toSvg());
        write(folder.resolve("sweep.svg"), PlanarPictures.sweep().toSvg());
        write(folder.resolve("face-vertex.svg"), BoxPictures.faceVertex().toSvg());
        write(folder.resolve("edge-edge.svg"), BoxPictures.edgeEdge().toSvg());
        write(folder.resolve("manifold.svg"), BoxPictures.manifold().toSvg());
    }

    private static void write(Path file, String svg) throws IOException {
        System.out.println(Files.writeString(file, svg));
    }
}
