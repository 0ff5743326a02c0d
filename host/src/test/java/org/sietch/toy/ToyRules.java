package org.sietch.toy;

import java.util.List;
import java.util.Optional;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Window;
import org.sietch.kernel.prompt.WindowKind;

/** For three turns each seat takes 1 to 3, and the others may object in a window. The first seat wins. */
record ToyRules(String edition, String fault) implements Feature {
    private static final WindowKind OBJECTION = new WindowKind("objection", true);
    private static final Field<Integer> AMOUNT = Field.named("amount");
    private static final Field<String> WORD = Field.named("word");
    private static final Field<Seat> TO = Field.named("to");
    private static final Fact<Total> TOTAL = Fact.of("total", Total.class, Lifetime.GAME);
    private static final Fact<Integer> ROLL = Fact.of("roll", Integer.class, Lifetime.GAME);
    private static final Fact<Seat> WHISPERER = Fact.of("whisperer", Seat.class, Lifetime.GAME);

    private static final Fact<String> ALLY = Fact.of("ally", String.class, Lifetime.GAME);

    /** A record of the bundle's own, so that the JSON caches come to hold its class. */
    record Total(int sum) {}

    /** The part of a real view that the host reads. */
    record Standing(Seat faction, String ally, int spice) {}

    @Override
    public void declare(Rules rules) {
        rules.register(WindowKind.ALL, OBJECTION);
        rules.phase("counting", this::count);
        rules.rule("asides").anytime(ToyRules::asides);
        rules.view("edition", table -> edition);
        rules.view("total", table -> total(table));
        rules.view(
                "seats",
                table -> table.seats().stream()
                        .map(seat ->
                                new Standing(seat, table.get(ALLY.about(seat)).orElse(null), total(table)))
                        .toList());
        rules.view("roll", table -> table.get(ROLL).orElse(null));
    }

    private void count(Game game) {
        if (fault.contains("turn-" + game.turn())) throw new IllegalStateException("the traitor is Yueh");
        if (fault.contains("skip-" + game.turn())) return;
        if (fault.contains("chatty")) game.tell("hello");
        if (fault.contains("council")) council(game);
        game.set(ROLL, game.random(1_000_000_000));
        for (Seat seat : game.seats()) {
            int amount = game.ask(
                            seat,
                            Text.of("take"),
                            () -> List.of(Action.of("take")
                                    .field(AMOUNT, soFar -> Choice.number(1, 3))
                                    .priced(take -> 2 * take.get(AMOUNT))))
                    .get(AMOUNT);
            game.set(TOTAL, new Total(total(game) + amount));
            game.tell("toy.took", seat, amount);
            game.window(
                    new Window(OBJECTION, "take", Text.of("object"), table -> others(table, seat)),
                    responder -> List.of(Action.of("object")));
        }
        if (game.turn() == 3) ToyEnding.end(game);
    }

    /** One decision that every seat may answer again and again, unseen. */
    private static void council(Game game) {
        game.untilReady(
                game::seats,
                Text.of("council"),
                seat -> List.of(Action.of("muse").then(answer -> game.tell(Audience.of(seat), Text.of("mused")))));
    }

    private static List<Action> asides(Game game, Seat seat) {
        Optional<Seat> whisperer = game.get(WHISPERER.about(seat));
        if (game.setup().isBot(seat)) {
            return Action.when(
                    whisperer.isPresent(),
                    () -> Action.of("thank").then(answer -> {
                        game.clear(WHISPERER.about(seat));
                        game.tell(Audience.of(seat, whisperer.orElseThrow()), Text.of("thanks"));
                    }));
        }
        return List.of(
                Action.of("note").repeatable().then(answer -> game.tell(Audience.of(seat), Text.of("private-note"))),
                Action.of("whisper")
                        .field(TO, soFar -> Choice.oneOf(others(game, seat)))
                        .then(answer -> {
                            game.set(WHISPERER.about(answer.get(TO)), seat, Audience.of(answer.get(TO)));
                            game.tell(Audience.of(seat, answer.get(TO)), Text.of("whisper"));
                        }),
                Action.of("ally")
                        .repeatable()
                        .field(WORD, soFar -> Choice.words(1, 20))
                        .then(answer -> game.set(ALLY.about(seat), answer.get(WORD))),
                hazard("roll", () -> game.tell("toy.rolled", game.random(1_000_000_000))),
                hazard("explode", () -> {
                    throw new IllegalStateException("the traitor is Yueh");
                }),
                hazard("loop", ToyRules::loop));
    }

    /** It needs a word that a random suggestion never hits on. */
    private static Action hazard(String type, Runnable effect) {
        return Action.of(type).field(WORD, soFar -> Choice.words(1, 20)).then(answer -> {
            if (answer.get(WORD).equals("on purpose")) effect.run();
        });
    }

    /** Ignores interrupts, as a rule's bare loop would. */
    static void loop() {
        while (!Boolean.getBoolean(ToyPlugin.STOP_LOOPING)) Thread.onSpinWait();
    }

    private static int total(Table table) {
        return table.get(TOTAL).map(Total::sum).orElse(0);
    }

    private static List<Seat> others(Table table, Seat seat) {
        return table.seats().stream().filter(other -> !other.equals(seat)).toList();
    }
}
