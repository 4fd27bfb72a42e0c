package io.github.sepaxis.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.math.Vec3;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.reflect.Method;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * A Java block of a page, in one of two forms.
 *
 * <p>A complete class, which is public or has a {@code main} method, is compiled exactly as shown. Its output must be
 * the texts of its {@code // prints: text} comments, in order, and nothing else.
 *
 * <p>A snippet is optional imports, then statements. The library's exported packages, {@code java.util} and {@code
 * java.util.concurrent} are imported already, and the engines' classes can be. A line {@code System.out.println(x); //
 * prints: text} must run, and print that text each time.
 */
record Sample(Path page, int firstLine, String code) {
    private static final String MODULE = "io.github.sepaxis";
    private static final List<Class<?>> ENGINES = List.of(
            org.joml.Matrix4f.class,
            com.badlogic.gdx.math.Matrix4.class,
            com.jme3.math.Transform.class,
            com.jme3.terrain.Terrain.class,
            org.dyn4j.geometry.Vector2.class);
    private static final Pattern TOP_LEVEL_CLASS = Pattern.compile("(?m)^(public )?(?:final )?class (\\w+)");
    private static final Pattern MAIN_METHOD = Pattern.compile("\\bvoid main\\(");
    private static final Pattern PROMISE_MARK = Pattern.compile("//\\s*prints:");
    private static final Pattern PROMISE = Pattern.compile("(.*)System\\.out\\.println\\((.*)\\);\\s*//\\s*prints:.*");

    /** Compiles the sample in the given empty folder, runs it and checks what it prints. */
    void verify(Path folder) throws Exception {
        Matcher declaration = TOP_LEVEL_CLASS.matcher(code);
        if (declaration.find() && (declaration.group(1) != null || hasMain())) {
            verifyClass(folder, declaration.group(2));
        } else {
            verifySnippet(folder);
        }
    }

    private boolean hasMain() {
        return MAIN_METHOD.matcher(code).find();
    }

    private void verifyClass(Path folder, String name) throws Exception {
        compile(Files.writeString(folder.resolve(name + ".java"), code));
        String output = hasMain() ? run(folder, name, "main", String[].class, new String[0]) : "";
        List<String> promised = code.lines()
                .map(line -> PROMISE_MARK.split(line, 2))
                .filter(codeAndPromise -> codeAndPromise.length == 2)
                .map(codeAndPromise -> codeAndPromise[1].strip())
                .toList();
        assertThat(output.lines().toList()).as("output of %s", this).isEqualTo(promised);
    }

    private void verifySnippet(Path folder) throws Exception {
        compile(Files.writeString(folder.resolve("DocSample.java"), source(origin(Vec3.class))));
        List<Printed> printed = new ArrayList<>();
        BiConsumer<Integer, Object> recorder = (line, value) -> printed.add(new Printed(line, String.valueOf(value)));
        run(folder, "DocSample", "run", BiConsumer.class, recorder);
        List<String> lines = code.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            String[] codeAndPromise = PROMISE_MARK.split(lines.get(i), 2);
            int line = firstLine + i;
            if (codeAndPromise.length == 2) {
                assertThat(printed.stream().filter(p -> p.line() == line).map(Printed::text))
                        .as("output of %s:%d", page, line)
                        .containsOnly(codeAndPromise[1].strip());
            }
        }
    }

    @Override
    public String toString() {
        return page + ":" + firstLine;
    }

    private record Printed(int line, String text) {}

    /** The library goes on the module path, so that a sample cannot reach an internal package. */
    private void compile(Path source) throws URISyntaxException {
        Path library = origin(Vec3.class);
        String[] arguments = {
            "-encoding",
            "UTF-8",
            "--module-path",
            library.toString(),
            "--add-modules",
            MODULE,
            "-proc:none",
            "--class-path",
            engineJars(),
            source.toString()
        };
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        if (ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments) != 0) {
            throw new AssertionError(this + " does not compile:\n" + messages.toString(UTF_8));
        }
    }

    /** The rest of the test class path stays out of reach, as it is for a reader. */
    private static String engineJars() throws URISyntaxException {
        List<String> jars = new ArrayList<>();
        for (Class<?> engine : ENGINES) {
            jars.add(origin(engine).toString());
        }
        return String.join(File.pathSeparator, jars);
    }

    private static Path origin(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }

    /** Keeps every statement on the line it has in the page, so that errors and stack traces point there. */
    private String source(Path library) {
        StringBuilder imports = new StringBuilder(implicitImports(library));
        StringBuilder body = new StringBuilder("\n".repeat(firstLine - 1));
        int number = firstLine;
        for (String line : code.lines().toList()) {
            if (line.strip().startsWith("import ")) {
                imports.append(line, 0, line.indexOf(';') + 1);
            } else {
                body.append(PROMISE.matcher(line).replaceFirst("$1printed_.accept(" + number + ", $2);"));
            }
            body.append('\n');
            number++;
        }
        return imports
                + "public class DocSample { public static void run("
                + "java.util.function.BiConsumer<Integer, Object> printed_) throws Exception {"
                + body
                + "}}";
    }

    private static String implicitImports(Path library) {
        ModuleDescriptor module =
                ModuleFinder.of(library).find(MODULE).orElseThrow().descriptor();
        Stream<String> exported = module.exports().stream().map(ModuleDescriptor.Exports::source);
        return Stream.concat(exported, Stream.of("java.util", "java.util.concurrent"))
                .map(name -> "import " + name + ".*;")
                .collect(joining());
    }

    /** Calls a static method of a class compiled into the folder, and returns what it wrote to standard output. */
    private static <T> String run(Path folder, String className, String methodName, Class<T> parameter, T argument)
            throws IOException, ReflectiveOperationException {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        PrintStream console = System.out;
        URL[] classPath = {folder.toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(classPath, Sample.class.getClassLoader())) {
            System.setOut(new PrintStream(output, true, UTF_8));
            Method method = loader.loadClass(className).getMethod(methodName, parameter);
            // The java launcher does not need the class to be public either.
            method.setAccessible(true);
            method.invoke(null, argument);
        } finally {
            System.setOut(console);
        }
        return output.toString(UTF_8);
    }
}
