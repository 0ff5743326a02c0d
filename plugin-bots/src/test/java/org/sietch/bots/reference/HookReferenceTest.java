package org.sietch.bots.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.choam.ChoamPlugin;
import org.sietch.classic.ClassicPlugin;
import org.sietch.ecaz.EcazPlugin;
import org.sietch.homeworlds.HomeworldsPlugin;
import org.sietch.ixians.IxiansPlugin;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.hook.Hook;
import org.sietch.kernel.hook.Point;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Choice;
import org.sietch.moritani.MoritaniPlugin;
import org.sietch.nexus.NexusPlugin;
import org.sietch.richese.RichesePlugin;
import org.sietch.tleilaxu.TleilaxuPlugin;
import org.sietch.variants.VariantsPlugin;

/** Keeps the tables of {@code docs/hooks.md} equal to the code. It is here because this module's tests have every bundle. */
class HookReferenceTest {
    private static final Path PAGE = Source.ROOT.resolve("docs/hooks.md");
    private static final String MARK = "<!-- The rest is generated. -->\n";

    private final StringBuilder tables = new StringBuilder();
    private final List<String> faults = new ArrayList<>();
    private final List<Source> sources = Source.of("{kernel,api}");
    private final Examples examples = new Examples(Library.of(
            new ClassicPlugin(),
            new RichesePlugin(),
            new ChoamPlugin(),
            new NexusPlugin(),
            new HomeworldsPlugin(),
            new IxiansPlugin(),
            new TleilaxuPlugin(),
            new EcazPlugin(),
            new MoritaniPlugin(),
            new VariantsPlugin()));

    HookReferenceTest() throws IOException {}

    @Test
    void thePageListsEveryHookAndFieldWithAPowerThatUsesIt() throws Exception {
        fieldKinds();
        sharedFields();
        points();
        assertThat(faults)
                .as("hooks that have no comment, or that no official bundle uses")
                .isEmpty();

        String page = Files.readString(PAGE).replace("\r\n", "\n");
        String expected = page.substring(0, page.indexOf(MARK)) + MARK + tables;
        if (Boolean.getBoolean("rewrite")) Files.writeString(PAGE, expected);
        else
            assertThat(page.lines())
                    .as("docs/hooks.md; its last section before the tables says how to renew it")
                    .containsExactlyElementsOf(expected.lines().toList());
    }

    private void fieldKinds() {
        table("## Field kinds", "Kind | Made by | What it is");
        for (Class<?> kind : Choice.class.getPermittedSubclasses()) {
            List<String> factories = Stream.of(Choice.class.getMethods())
                    .filter(method -> method.getReturnType().equals(kind))
                    .map(method -> "Choice." + method.getName())
                    .sorted()
                    .toList();
            row(
                    "`" + kind.getSimpleName() + "` | `" + String.join("`, `", factories) + "`",
                    sourceOf(kind).commentOfType(),
                    examples.containing(String.join("|", factories)));
        }
    }

    private void sharedFields() {
        table("## Shared fields", "Field | Type | What it is");
        for (Source source : sources) {
            for (Source.Constant field : source.constants("Field"))
                row(
                        describe(field),
                        field.comment(),
                        examples.containing("\\b" + field.qualified() + "\\b")
                                .or(() -> examples.containing(
                                        "(?s)implements[^{]*" + source.simpleName() + ".*" + field.name())));
        }
    }

    private void points() throws ReflectiveOperationException {
        String section = "";
        for (Source source : sources) {
            for (Source.Constant constant : source.constants("Query|Event|Offer")) {
                if (!section.equals(source.packageName())) {
                    section = source.packageName();
                    table("## `" + section + "`", "Hook, and its stages in order | Type | What it is");
                }
                List<Hook> users = examples.on((Point) Class.forName(source.className())
                        .getField(constant.name())
                        .get(null));
                row(describe(constant), constant.comment(), examples.among(users));
                if (!users.isEmpty() && !(users.get(0).stage() instanceof Stage)) stages(users);
            }
        }
    }

    private void stages(List<Hook> users) {
        Class<? extends Enum<?>> type = users.get(0).stage().getDeclaringClass();
        for (Enum<?> stage : type.getEnumConstants()) {
            row(
                    "↳ `" + type.getSimpleName() + "." + stage.name() + "` | stage",
                    sourceOf(type).commentOf(stage),
                    examples.among(users.stream()
                            .filter(hook -> hook.stage().equals(stage))
                            .toList()));
        }
    }

    private static String describe(Source.Constant constant) {
        return constant.source().link("`" + constant.qualified() + "`") + " | `" + constant.type() + "`";
    }

    private Source sourceOf(Class<?> type) {
        return sources.stream()
                .filter(source -> source.className().equals(type.getNestHost().getName()))
                .findFirst()
                .orElseThrow();
    }

    private void table(String heading, String columns) {
        tables.append("\n" + heading + "\n\n| " + columns + " | Used by |\n|---|---|---|---|\n");
    }

    private void row(String subject, String comment, Optional<String> example) {
        if (comment.isEmpty() || example.isEmpty()) faults.add(subject);
        tables.append("| " + subject + " | " + comment + " | " + example.orElse("") + " |\n");
    }
}
