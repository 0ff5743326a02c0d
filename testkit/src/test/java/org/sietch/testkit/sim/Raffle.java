package org.sietch.testkit.sim;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.sietch.api.audit.Invariant;
import org.sietch.kernel.Game;
import org.sietch.kernel.Outcome;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.plugin.Bot;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Plugin;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Window;
import org.sietch.kernel.prompt.WindowKind;

/** A tiny sound game, to which a test adds one fault: sealed bids for a card, and a window to veto the sale. */
record Raffle(Feature fault, Bot bot) implements Plugin {
    static final String COIN = "coin";
    static final Place BANK = new Place("bank", "");
    static final Place DECK = new Place("deck", "");
    static final Place BLOCK = new Place("block", "");
    static final Piece VETO = new Piece("card", "veto");
    static final WindowKind WINDOW = new WindowKind("veto", true);
    static final Field<Integer> AMOUNT = Field.named("amount");
    static final Text TITLE = Text.of("bidding");
    static final int TURNS = 3;

    private static final Piece PRIZE = new Piece("card", "prize");

    static Library with(Feature fault) {
        return Library.of(new Raffle(fault, new RandomBot()));
    }

    static Library sound() {
        return with(rules -> {});
    }

    /** Runs a step at the start of every sale. */
    static Library withStep(Consumer<Game> step) {
        return with(rules -> rules.rule("fault").atStartOf("sale", step));
    }

    static Plan.Builder plan() {
        return Plan.of("raffle").seats(3);
    }

    static Place hand(Seat seat) {
        return Place.of("hand", seat);
    }

    @Override
    public String name() {
        return "raffle";
    }

    @Override
    public void describe(Contents contents) {
        contents.profiles("raffle-profiles.json");
        contents.texts("raffle.properties");
        contents.module("base", Feature.of(Raffle::declare, fault));
        contents.module("extra", rules -> rules.openPower("extra.idle", "EXTRA-1"));
        contents.bot("other", bot);
        for (String id : List.of("red", "green", "blue", "gold")) {
            contents.faction(id, rules -> {});
            contents.name(new Seat(id).text(), id);
        }
        for (Piece card : List.of(VETO, PRIZE)) contents.name(card.text(), card.id());
    }

    private static void declare(Rules rules) {
        rules.register(PlaceKind.ALL, PlaceKind.owned("hand", Exposure.SIZE).inPool("secrets"));
        rules.register(PlaceKind.ALL, PlaceKind.common("deck", Exposure.SIZE).inPool("secrets"));
        rules.register(PlaceKind.ALL, PlaceKind.common("block", Exposure.SIZE));
        rules.register(
                PlaceKind.ALL,
                PlaceKind.common("bank", Exposure.HIDDEN).inPool("secrets").withoutBottom());
        rules.register(WindowKind.ALL, WINDOW);
        rules.register(Invariant.ALL, new Invariant("one-lot", table -> table.size(BLOCK) <= 1));
        rules.prepare(Raffle::deal);
        rules.phase("sale", Raffle::sell);
        rules.phase("score", Raffle::score);
        rules.view(
                "cards",
                table -> table.seats().stream()
                        .map(seat -> table.pieces(hand(seat)))
                        .toList());
        rules.openPower("tip", "TIP-1")
                .anytime((game, seat) -> Action.when(
                        game.count(hand(seat), COIN) > 0,
                        () -> Action.of("tip").then(answer -> game.transfer(COIN, 1, hand(seat), BANK))));
    }

    private static void deal(Game game) {
        for (int i = 0; i < 16; i++) game.create(i % 2 == 0 ? VETO : PRIZE, DECK);
        game.shuffle(DECK);
        for (Seat seat : game.seats()) {
            game.move(game.pieces(DECK).get(0), DECK, hand(seat));
            game.transfer(COIN, 8, BANK, hand(seat));
        }
    }

    private static void sell(Game game) {
        Piece lot = game.pieces(DECK).get(0);
        game.move(lot, DECK, BLOCK);
        Answer best = Collections.max(
                game.askAll(game.seats(), TITLE, seat -> List.of(bid(game, seat))),
                Comparator.comparing(answer -> answer.get(AMOUNT)));
        Window window = new Window(WINDOW, "sale", Text.of("selling", best.seat()), Table::seats);
        boolean vetoed = game.window(window, seat -> veto(game, seat)).isPresent();
        game.moveUnder(lot, BLOCK, vetoed ? DECK : hand(best.seat()));
        if (!vetoed) game.tell("bought", best.seat());
    }

    private static Action bid(Game game, Seat seat) {
        return Action.of("bid")
                .field(AMOUNT, soFar -> Choice.number(0, game.count(hand(seat), COIN)))
                .then(answer -> game.transfer(COIN, answer.get(AMOUNT), hand(seat), BANK));
    }

    private static List<Action> veto(Game game, Seat seat) {
        return Action.when(
                game.pieces(hand(seat)).contains(VETO),
                () -> Action.of("veto").then(answer -> game.moveUnder(VETO, hand(seat), DECK)));
    }

    private static void score(Game game) {
        if (game.turn() < TURNS) return;
        Seat winner = Collections.max(game.seats(), Comparator.comparing(seat -> game.size(hand(seat))));
        game.end(new Outcome(List.of(winner), Text.of("won", winner)));
    }
}
