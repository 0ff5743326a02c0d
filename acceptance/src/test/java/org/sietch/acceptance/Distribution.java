package org.sietch.acceptance;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The product as the build assembled it. */
public final class Distribution {
    public static final Path HOME =
            Path.of("../distribution/target/sietch").toAbsolutePath().normalize();

    private Distribution() {}

    /** The jar of a shipped bundle, such as {@code plugin-classic}. */
    public static Path bundle(String name) {
        return jar("plugins", name);
    }

    public static Path library(String name) {
        return jar("lib", name);
    }

    public static List<Path> jars(String folder) {
        try (Stream<Path> files = Files.list(HOME.resolve(folder))) {
            return files.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException("The distribution is not assembled; run `mvn verify` at the root", e);
        }
    }

    /** A run of {@code bin/sietch} on the JDK that runs the tests. */
    public static ProcessBuilder command(List<String> arguments) {
        List<String> command = new ArrayList<>(arguments);
        command.add(0, HOME.resolve("bin/sietch").toString());
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().remove("SIETCH_ADMIN_TOKEN");
        builder.environment().remove("SIETCH_DATABASE");
        // These runs are short, and share the cores with their tests.
        builder.environment().put("JAVA_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        return builder;
    }

    private static Path jar(String folder, String name) {
        return jars(folder).stream()
                .filter(jar -> jar.getFileName().toString().matches(name + "-\\d.*\\.jar"))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("The distribution has no " + folder + "/" + name));
    }
}
