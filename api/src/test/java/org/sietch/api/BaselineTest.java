package org.sietch.api;

import static org.assertj.core.api.Assertions.assertThat;

import aQute.bnd.differ.Baseline;
import aQute.bnd.differ.DiffPluginImpl;
import aQute.bnd.osgi.Builder;
import aQute.bnd.osgi.Constants;
import aQute.bnd.osgi.Jar;
import aQute.bnd.osgi.Processor;
import aQute.bnd.service.diff.Delta;
import aQute.bnd.service.diff.Diff;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Game;

/**
 * Holds the exported packages of the kernel and the API to semantic versioning. bnd's own Maven plugin would need the
 * last release in a repository, and would keep a renewed one stale in each developer's cache.
 */
class BaselineTest {
    private static final File RELEASED = new File("baseline.jar");

    @TempDir
    Path folder;

    @Test
    void everyChangeSinceTheLastReleaseHasTheVersionThatItNeeds() throws Exception {
        File current = exported(locationOf(Game.class), locationOf(Phases.class));
        if (Boolean.getBoolean("rewrite")) Files.write(RELEASED.toPath(), Files.readAllBytes(current.toPath()));

        assertThat(faults(RELEASED, current))
                .as("Undo these changes, or raise the version in the package's packageinfo")
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            void act();                 | 1.0.0 |
            void act(); int MORE = 1;   | 1.0.0 | 1.1.0
            void act(); int MORE = 1;   | 1.1.0 |
            void act(); void more();    | 1.1.0 | 2.0.0
            void act(int changed);      | 1.1.0 | 2.0.0
            void act(int changed);      | 2.0.0 |
            """)
    void aChangeIsRefusedUntilItsVersionHasRisen(String members, String version, String needed) throws Exception {
        List<String> faults = faults(sample("toy", "void act();", "1.0.0"), sample("toy", members, version));

        if (needed == null) assertThat(faults).isEmpty();
        else assertThat(faults).singleElement().asString().contains("needs " + needed, "org.sietch.toy.Toy");
    }

    @Test
    void aPackageCannotJustGo() throws Exception {
        assertThat(faults(sample("toy", "", "1.0.0"), sample("other", "", "1.0.0")))
                .containsExactly("org.sietch.toy is gone");
    }

    private static List<String> faults(File released, File current) throws Exception {
        List<String> faults = new ArrayList<>();
        try (Jar older = new Jar(released);
                Jar newer = new Jar(current);
                Processor reporter = new Processor()) {
            for (Baseline.Info info : new Baseline(reporter, new DiffPluginImpl()).baseline(newer, older, null)) {
                if (info.packageDiff.getDelta() == Delta.REMOVED) faults.add(info.packageName + " is gone");
                else if (info.mismatch)
                    faults.add("%s is %s and needs %s:%s"
                            .formatted(
                                    info.packageName,
                                    info.newerVersion,
                                    info.suggestedVersion,
                                    changes(info.packageDiff, "\n  ")));
            }
        }
        return faults;
    }

    private static String changes(Diff diff, String indent) {
        StringBuilder lines = new StringBuilder();
        for (Diff child : diff.getChildren()) {
            if (child.getDelta() == Delta.UNCHANGED || child.getDelta() == Delta.IGNORED) continue;
            lines.append(indent + child.getDelta() + " " + child.getName());
            if (child.getDelta() != Delta.ADDED && child.getDelta() != Delta.REMOVED)
                lines.append(changes(child, indent + "  "));
        }
        return lines.toString();
    }

    /** One jar of what bundles may import from some class folders or jars. */
    private File exported(File... classpath) throws Exception {
        File jar = Files.createTempFile(folder, "exported", ".jar").toFile();
        try (Builder builder = new Builder()) {
            builder.setClasspath(classpath);
            builder.setProperty(Constants.BUNDLE_SYMBOLICNAME, "org.sietch.baseline");
            builder.setProperty(Constants.EXPORT_PACKAGE, "!org.sietch.kernel.engine, org.sietch.*");
            builder.setProperty(Constants.NOEXTRAHEADERS, "true");
            builder.setProperty(Constants.REPRODUCIBLE, "true");
            builder.build().write(jar);
            assertThat(builder.getErrors()).isEmpty();
        }
        return jar;
    }

    private File sample(String name, String members, String version) throws Exception {
        Path root = Files.createTempDirectory(folder, name);
        Path source =
                Files.createDirectories(root.resolve("org/sietch/" + name)).resolve("Toy.java");
        Files.writeString(source, "package org.sietch." + name + "; public interface Toy { " + members + " }");
        Files.writeString(source.resolveSibling("packageinfo"), "version " + version);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();
        return exported(root.toFile());
    }

    private static File locationOf(Class<?> type) throws Exception {
        return new File(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }
}
