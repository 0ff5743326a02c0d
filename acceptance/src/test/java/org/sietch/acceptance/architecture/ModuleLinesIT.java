package org.sietch.acceptance.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sietch.acceptance.Distribution;

/** The lines between the modules, checked on the jars as they are shipped. */
class ModuleLinesIT {
    private static final String CLASSIC_FACTIONS = "atreides|gesserit|emperor|fremen|guild|harkonnen";

    /** CHOAM Charity, the Tleilaxu Tanks and the Tleilaxu Ghola belong to the base game. */
    private static final String LATER_FACTIONS =
            "richese|choam(?!.?charity)|ixian|tleilaxu(?!.?(tanks|ghola))|ecaz|moritani|vidal";

    private static final String EXPANSIONS = LATER_FACTIONS + "|homeworld";

    private static final String[] FOR_EVERYONE = {"java..", "org.jspecify..", "com.fasterxml.jackson.annotation"};

    static List<Path> bundles() {
        return Distribution.jars("plugins");
    }

    static Stream<Path> replayedCode() {
        return Stream.concat(Stream.of("kernel", "api").map(Distribution::library), bundles().stream());
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void aBundleUsesOnlyItselfTheApiAndTheKernelOutsideItsEngine(Path jar) throws IOException {
        JavaClasses own = read(jar);
        classes()
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(FOR_EVERYONE)
                        .or(resideInAnyPackage(
                                "org.sietch.api..", "org.sietch.kernel..", "org.osgi.service.component.annotations"))
                        .or(describe(
                                "its own",
                                (JavaClass type) ->
                                        own.contain(type.getBaseComponentType().getName()))))
                .check(own);
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.sietch.kernel.engine..")
                .check(own);
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void aBundleImportsEachSharedPackageUpToItsNextMajorVersion(Path jar) throws IOException {
        try (JarFile file = new JarFile(jar.toFile())) {
            assertThat(file.getManifest()
                            .getMainAttributes()
                            .getValue("Import-Package")
                            .split(",(?=[a-z])"))
                    .filteredOn(clause -> clause.startsWith("org.sietch."))
                    .isNotEmpty()
                    .allMatch(clause -> clause.matches(".*;version=\"\\[\\d+\\.\\d+,\\d+\\)\""));
        }
    }

    @ParameterizedTest
    @MethodSource("replayedCode")
    void replayedCodeIsPure(Path jar) throws IOException {
        JavaClasses code = read(jar);
        Purity.ALL.forEach(rule -> rule.allowEmptyShould(true).check(code));
    }

    @Test
    void theKernelAndTheApiLookOnlyDownward() throws IOException {
        classes()
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(FOR_EVERYONE)
                        .or(resideInAnyPackage("org.sietch.kernel..", "com.fasterxml.jackson..", "javax.crypto.."))
                        // Only the build reads these annotations.
                        .or(resideInAnyPackage("org.osgi.annotation.versioning")))
                .check(read(Distribution.library("kernel")));
        JavaClasses api = read(Distribution.library("api"));
        classes()
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(FOR_EVERYONE)
                        .or(resideInAnyPackage("org.sietch.kernel..", "org.sietch.api..")))
                .check(api);
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.sietch.kernel.engine..")
                .check(api);
    }

    @Test
    void theHostCompilesAgainstNoPluginAndItsPartsFormNoCycle() throws IOException {
        JavaClasses host = read(Distribution.library("host"));
        noClasses()
                .should()
                .dependOnClassesThat(resideInAnyPackage("org.sietch..")
                        .and(JavaClass.Predicates.resideOutsideOfPackages(
                                "org.sietch.host..",
                                "org.sietch.kernel..",
                                "org.sietch.api..",
                                "org.sietch.testkit..")))
                .check(host);
        slices().matching("org.sietch.host.(*)..").should().beFreeOfCycles().check(host);
        assertThat(Distribution.jars("lib"))
                .noneMatch(jar -> jar.getFileName().toString().startsWith("plugin-"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"kernel", "host"})
    void theKernelAndTheHostNameNoFaction(String module) throws IOException {
        assertThat(mentions(Distribution.library(module), "org/", CLASSIC_FACTIONS + "|" + EXPANSIONS))
                .isEmpty();
    }

    /** It does hold the contracts of Nexus cards and Homeworlds, through which any faction brings its own. */
    @Test
    void theApiNamesNoFaction() throws IOException {
        assertThat(mentions(Distribution.library("api"), "org/", CLASSIC_FACTIONS + "|" + LATER_FACTIONS))
                .isEmpty();
    }

    @Test
    void theBaseGamesCodeNamesNoExpansion() throws IOException {
        assertThat(mentions(Distribution.bundle("plugin-classic"), "org/", EXPANSIONS))
                .isEmpty();
    }

    @Test
    void theBaseGamesPhasesNameNoFaction() throws IOException {
        Path classic = Distribution.bundle("plugin-classic");
        assertThat(mentions(classic, "org/sietch/classic/faction/", CLASSIC_FACTIONS))
                .isNotEmpty();

        assertThat(mentions(classic, "org/sietch/classic/phase/", CLASSIC_FACTIONS))
                .isEmpty();
        noClasses()
                .that()
                .resideOutsideOfPackages("org.sietch.classic", "org.sietch.classic.faction..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.sietch.classic.faction..")
                .check(read(classic));
    }

    private static JavaClasses read(Path jar) throws IOException {
        try (JarFile file = new JarFile(jar.toFile())) {
            return new ClassFileImporter().importJar(file);
        }
    }

    /** Searches class files as text, which finds strings and names alike, and passes over comments. */
    private static List<String> mentions(Path jar, String folder, String words) throws IOException {
        Pattern pattern = Pattern.compile(words, Pattern.CASE_INSENSITIVE);
        List<String> found = new ArrayList<>();
        try (JarFile file = new JarFile(jar.toFile())) {
            List<JarEntry> classes = file.stream()
                    .filter(entry -> entry.getName().startsWith(folder)
                            && entry.getName().endsWith(".class"))
                    .toList();
            assertThat(classes).as("the classes under " + folder).isNotEmpty();
            for (JarEntry entry : classes) {
                String text = new String(file.getInputStream(entry).readAllBytes(), StandardCharsets.ISO_8859_1);
                pattern.matcher(text)
                        .results()
                        .forEach(match -> found.add(entry.getName() + " names " + match.group()));
            }
        }
        return found;
    }
}
