package org.sietch.toy;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.random.RandomGenerator;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Needs;
import org.sietch.kernel.plugin.Plugin;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.SeatView;

/** A bundle for the host's tests, which pack it into jars. Its {@code toy.json} says which variant it is. */
public final class ToyPlugin implements Plugin {
    /** Tests listen to this logger to learn of each class loader, since they share no class with the bundle. */
    public static final String LOADERS = "toy.loaders";

    /** A looping rule goes on until this system property is set. */
    public static final String STOP_LOOPING = "toy.stop-looping";

    /** The system property that the bot {@code reading} sets. */
    public static final String READ_CHRONICLE = "toy.read-chronicle";

    /** The fault is empty, or names the step that throws. A {@code chatty} one adds a line to each phase. */
    public record Variant(String name, String edition, String fault, boolean rules, List<String> factions) {}

    public ToyPlugin() {
        failIf("constructor");
        Logger.getLogger(LOADERS).log(Level.FINE, "loaded", getClass().getClassLoader());
    }

    @Override
    public String name() {
        return text("name.txt");
    }

    @Override
    public void describe(Contents contents) {
        Variant variant = contents.read("toy.json", Variant.class);
        failIf("describe");
        if (variant.fault().equals("loop")) ToyRules.loop();
        contents.profiles("profiles.json");
        for (String faction : variant.factions()) {
            contents.faction(faction, rules -> {});
            contents.name(new Seat(faction).text(), faction.toUpperCase(Locale.ROOT));
        }
        if (variant.fault().equals("advice")) contents.bot("expert", ToyPlugin::looping);
        if (!variant.rules()) return;
        contents.module("counting", new ToyRules(variant.edition(), variant.fault()));
        contents.module("crowd", new Needs(3, false), rules -> {});
        contents.name(Text.ref("module", "crowd"), "Crowd");
        contents.name(Text.ref("toy", "took"), "{0} takes {1}.");
        contents.name(Text.ref("toy", "rolled"), "The die rolled {0}.");
        contents.bot("eager", ToyPlugin::eager);
        contents.bot("reading", (view, random) -> {
            System.setProperty(READ_CHRONICLE, "true");
            view.chronicle();
            return eager(view, random);
        });
        contents.bot("looping", ToyPlugin::looping);
        contents.bot("silent", (view, random) -> Optional.empty());
        contents.bot(
                "illegal",
                (view, random) -> view.prompt().map(prompt -> new Draft(view.seat(), "never", Action.pass())));
        contents.bot("throwing", (view, random) -> {
            throw new IllegalStateException("a broken bot");
        });
    }

    /** Thanks for any whisper, passes every window and always takes 3. */
    private static Optional<Draft> eager(SeatView view, RandomGenerator random) {
        return view.anytime().stream()
                .filter(draft -> draft.type().equals("thank"))
                .findFirst()
                .or(() -> view.prompt()
                        .flatMap(prompt -> prompt.action(Action.PASS)
                                .or(() -> prompt.action("take").map(take -> take.with(3)))));
    }

    private static Optional<Draft> looping(SeatView view, RandomGenerator random) {
        ToyRules.loop();
        return eager(view, random);
    }

    private static void failIf(String step) {
        if (text("toy.json").contains("\"fault\":\"" + step + "\"")) throw new IllegalStateException("broken " + step);
    }

    private static String text(String file) {
        try (InputStream in = ToyPlugin.class.getResourceAsStream(file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
