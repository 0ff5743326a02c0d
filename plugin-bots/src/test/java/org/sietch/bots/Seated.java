package org.sietch.bots;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.sietch.bots.judgement.Charts;
import org.sietch.bots.judgement.Mind;
import org.sietch.bots.level.Blur;
import org.sietch.bots.level.Level;
import org.sietch.classic.ClassicPlugin;
import org.sietch.kernel.Seat;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.plugin.Bot;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Input;
import org.sietch.richese.RichesePlugin;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenarios;

/** Puts a bot in a seat of a scenario. Unless a level is named, it is the normal one at its best. */
final class Seated {
    static final Scenarios CLASSIC = Scenarios.of(new ClassicPlugin());
    static final Scenarios RICHESE = Scenarios.of(new ClassicPlugin(), new RichesePlugin());

    /** A level at its best has the same skills and weights, and overlooks and misjudges nothing. */
    static final String HARD_AT_BEST = "hard at its best";

    private static final String NORMAL = "normal at its best";
    private static final Map<String, Bot> BOTS = Library.of(new BotsPlugin()).bots();
    private static final Charts CHARTS = new Charts();

    private Seated() {}

    static Bot bot(String level) {
        Strategist bot = (Strategist) BOTS.get(level.split(" ", 2)[0]);
        Level usual = bot.level();
        if (usual.id().equals(level)) return bot;
        return new Strategist(
                new Level(level, usual.skills(), usual.weights(), Blur.NONE, usual.guesses()), bot.playbook(), CHARTS);
    }

    /** A level's judgement in a seat. */
    static Mind mind(String level, Play play, String faction) {
        return new Mind(
                play.match().pause().seatView(new Seat(faction)),
                new SplittableRandom(1),
                ((Strategist) bot(level)).level(),
                CHARTS,
                (mind, form) -> Optional.empty());
    }

    static Optional<Input> consulted(Play play, String faction, int seed) {
        return consulted(NORMAL, play, faction, seed);
    }

    static Optional<Input> consulted(String level, Play play, String faction, int seed) {
        return bot(level)
                .decide(play.match().pause().seatView(new Seat(faction)), new SplittableRandom(seed))
                .map(Draft::input);
    }

    static Input choice(Play play, String faction, int seed) {
        return choice(NORMAL, play, faction, seed);
    }

    /** What the bot would send, which must be legal. */
    static Input choice(String level, Play play, String faction, int seed) {
        Input input = consulted(level, play, faction, seed).orElseThrow();
        play.match().pause().check(input);
        return input;
    }

    static List<Input> choices(Play play, String faction) {
        return choices(NORMAL, play, faction);
    }

    /** What it would send with each of many seeds. */
    static List<Input> choices(String level, Play play, String faction) {
        return IntStream.range(0, 100)
                .mapToObj(seed -> choice(level, play, faction, seed))
                .toList();
    }

    static List<Object> values(Play play, String faction, String field) {
        return values(NORMAL, play, faction, field);
    }

    /** The different values that it would give one field, or its action's type where it sends no such field. */
    static List<Object> values(String level, Play play, String faction, String field) {
        return choices(level, play, faction).stream()
                .map(input -> input.fields().getOrDefault(field, input.type()))
                .distinct()
                .toList();
    }

    static List<String> types(Play play, String faction) {
        return types(NORMAL, play, faction);
    }

    static List<String> types(String level, Play play, String faction) {
        return choices(level, play, faction).stream()
                .map(Input::type)
                .distinct()
                .toList();
    }

    static Input acts(Play play, String faction) {
        return acts(NORMAL, play, faction);
    }

    /** Lets the bot make one decision, and returns it. */
    static Input acts(String level, Play play, String faction) {
        Input input = choice(level, play, faction, 1);
        play.apply(input);
        return input;
    }
}
