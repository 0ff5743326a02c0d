package org.sietch.bots.reference;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.hook.Hook;
import org.sietch.kernel.hook.Point;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.plugin.Profile;

/** Finds an official power that uses a hook or a field, and the file that it is in. */
final class Examples {
    private static final Pattern POWER = Pattern.compile("[pP]ower\\(\"([\\w.-]+)\", \"([A-Z]+-\\d+)\"\\)");

    private final List<Source> plugins;
    private final List<Hook> hooks = new ArrayList<>();

    /** Each faction is seated in one game and absent from another, with every module in play. */
    Examples(Library library) throws IOException {
        plugins = Source.of("plugin-*");
        Profile open = library.profile("open").orElseThrow();
        List<String> factions = library.factions(open).stream().sorted().toList();
        int half = factions.size() / 2;
        for (List<String> seated : List.of(factions.subList(0, half), factions.subList(half, factions.size()))) {
            Setup setup = library.setup(
                    open,
                    Setup.Band.ADVANCED,
                    seated.stream().map(id -> new Library.Wish(id, false, null)).toList(),
                    library.modules(open),
                    Setup.Pace.CONFIRM,
                    new SplittableRandom(1));
            hooks.addAll(library.rules(setup).hooks());
        }
    }

    List<Hook> on(Point point) {
        return hooks.stream().filter(hook -> hook.point().equals(point)).toList();
    }

    /** A power with a rule of its own is a better example than a general rule, and the base game than an expansion. */
    Optional<String> among(List<Hook> users) {
        return users.stream()
                .flatMap(hook -> sourceOf(hook).map(source -> Map.entry(hook.power(), source)).stream())
                .min(Comparator.comparing((Map.Entry<Power, Source> use) ->
                                use.getKey().rule().isEmpty())
                        .thenComparing(use -> !use.getValue().path().startsWith("plugin-classic"))
                        .thenComparing(use -> use.getKey().id()))
                .map(use -> use.getValue().link(use.getKey().id())
                        + use.getKey().rule().map(rule -> " " + rule).orElse(""));
    }

    /** The first file that declares just one power and has this code, or else any that has the code. */
    Optional<String> containing(String regex) {
        List<Source> users = plugins.stream()
                .filter(source -> !source.packageName().matches(".*\\.(advice|bots).*"))
                .filter(source -> Pattern.compile(regex).matcher(source.code()).find())
                .toList();
        for (Source source : users) {
            List<MatchResult> powers = POWER.matcher(source.code()).results().toList();
            if (powers.size() == 1)
                return Optional.of(source.link(powers.get(0).group(1)) + " "
                        + powers.get(0).group(2));
        }
        return users.stream().findFirst().map(source -> source.link(source.simpleName()));
    }

    /** The class that holds the hook's lambda or, where the kernel has wrapped that, the file that names the power. */
    private Optional<Source> sourceOf(Hook hook) {
        String holder = hook.function().getClass().getNestHost().getName();
        return plugins.stream()
                .filter(source -> source.className().equals(holder))
                .findFirst()
                .or(() -> plugins.stream()
                        .filter(source ->
                                source.code().contains("(\"" + hook.power().id() + "\"")
                                        && source.code().contains("rules."))
                        .findFirst());
    }
}
