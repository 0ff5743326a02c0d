package org.sietch.bots.reference;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One Java file of the project, as text. The path is from the project's root. */
record Source(String path, String code) {
    /** Tests run in a module's folder, or in the root. */
    static final Path ROOT = Path.of(Files.isDirectory(Path.of("docs")) ? "." : "..");

    private static final String COMMENT = "/\\*\\*((?:(?!\\*/).)*+)\\*/\\s*";

    /** A constant, with its type as it is written. */
    record Constant(Source source, String name, String type, String comment) {
        String qualified() {
            return source.simpleName() + "." + name;
        }
    }

    /** The sources of the modules whose names match a glob. */
    static List<Source> of(String modules) throws IOException {
        List<Source> sources = new ArrayList<>();
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(ROOT, modules)) {
            for (Path folder : folders) {
                try (Stream<Path> files = Files.walk(folder.resolve("src/main/java"))) {
                    for (Path file : files.filter(Files::isRegularFile).toList())
                        sources.add(new Source(
                                ROOT.relativize(file).toString().replace('\\', '/'), Files.readString(file)));
                }
            }
        }
        sources.sort(Comparator.comparing(Source::path));
        return sources;
    }

    String className() {
        return path.replaceAll(".*/src/main/java/|\\.java$", "").replace('/', '.');
    }

    String simpleName() {
        return className().replaceAll(".*\\.", "");
    }

    String packageName() {
        return className().replaceAll("\\.[^.]*$", "");
    }

    String link(String label) {
        return "[" + label + "](../" + path + ")";
    }

    /** The constants of some generic types, such as {@code Query|Event}, that are not private. */
    List<Constant> constants(String types) {
        return Pattern.compile(
                        "(?:" + COMMENT + ")?(?<=\\s)(private )?(?:public )?(?:static final )?((?:" + types
                                + ")<[^=;()]*>) ([A-Z_]+) =",
                        Pattern.DOTALL)
                .matcher(code)
                .results()
                .filter(found -> found.group(2) == null)
                .map(found -> new Constant(
                        this, found.group(4), found.group(3), markdown(Objects.toString(found.group(1), ""))))
                .toList();
    }

    String commentOfType() {
        return comment(code, "public \\w+ " + simpleName());
    }

    String commentOf(Enum<?> stage) {
        String body =
                code.substring(code.indexOf("enum " + stage.getDeclaringClass().getSimpleName() + " {"));
        return comment(body, stage.name() + "\\b");
    }

    private static String comment(String code, String declaration) {
        Matcher found = Pattern.compile(COMMENT + declaration, Pattern.DOTALL).matcher(code);
        return found.find() ? markdown(found.group(1)) : "";
    }

    private static String markdown(String javadoc) {
        return javadoc.replaceAll("\\s*\\n\\s*\\*?", " ")
                .replaceAll("\\{@link(?:plain)? [^ }]+ ([^}]+)}", "$1")
                .replaceAll("\\{@(?:link|code) #?([^}]+)}", "`$1`")
                .replace('#', '.')
                .replaceAll(" +", " ")
                .strip();
    }
}
