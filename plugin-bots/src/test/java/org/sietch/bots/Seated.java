package org.sietch.bots;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.sietch.classic.ClassicPlugin;
import org.sietch.kernel.Seat;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.plugin.Bot;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Input;
import org.sietch.richese.RichesePlugin;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenarios;

/** Puts the normal bot in a seat of a scenario. */
final class Seated {
    static final Scenarios CLASSIC = Scenarios.of(new ClassicPlugin());
    static final Scenarios RICHESE = Scenarios.of(new ClassicPlugin(), new RichesePlugin());

    private static final Bot BOT = Library.of(new BotsPlugin()).bots().get("normal");

    private Seated() {}

    static Optional<Input> consulted(Play play, String faction, int seed) {
        return BOT.decide(play.match().pause().seatView(new Seat(faction)), new SplittableRandom(seed))
                .map(Draft::input);
    }

    /** What the bot would send, which must be legal. */
    static Input choice(Play play, String faction, int seed) {
        Input input = consulted(play, faction, seed).orElseThrow();
        play.match().pause().check(input);
        return input;
    }

    /** What it would send with each of many seeds. */
    static List<Input> choices(Play play, String faction) {
        return IntStream.range(0, 100)
                .mapToObj(seed -> choice(play, faction, seed))
                .toList();
    }

    /** The different values that it would give one field, or its action's type where it sends no such field. */
    static List<Object> values(Play play, String faction, String field) {
        return choices(play, faction).stream()
                .map(input -> input.fields().getOrDefault(field, input.type()))
                .distinct()
                .toList();
    }

    static List<String> types(Play play, String faction) {
        return choices(play, faction).stream().map(Input::type).distinct().toList();
    }

    /** Lets the bot make one decision, and returns it. */
    static Input acts(Play play, String faction) {
        Input input = choice(play, faction, 1);
        play.apply(input);
        return input;
    }
}
