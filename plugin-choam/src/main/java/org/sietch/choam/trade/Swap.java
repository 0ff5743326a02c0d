package org.sietch.choam.trade;

import java.util.List;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Holding;
import org.sietch.choam.Choam;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;

/** CHOAM and its ally exchange one card each, once a turn (CHOAM-34, CHOAM-35). */
public final class Swap {
    private static final int MOST_PROPOSALS = 3;
    private static final Fact<Boolean> MADE = Fact.flag("choam-traded", Lifetime.TURN);
    public static final Fact<Integer> PROPOSALS = Fact.of("choam-trade-proposals", Integer.class, Lifetime.PHASE);

    /** The cards on offer while the two confer: CHOAM's, and then its ally's. Only they know them. */
    public static final Fact<List<Piece>> OFFERED = Fact.listOf("choam-trade-cards", Piece.class, Lifetime.PHASE);

    private Swap() {}

    static List<Action> action(Game game, Power power) {
        int proposals = game.get(PROPOSALS).orElse(0);
        if (game.is(MADE) || game.cancelled(power, Choam.SEAT) || proposals == MOST_PROPOSALS) return List.of();
        return Few.from(Choam.ally(game)
                .filter(ally -> game.size(Cards.hand(ally)) > 0)
                .map(ally -> offer(game, Choam.SEAT, "propose-trade").then(answer -> {
                    game.set(PROPOSALS, proposals + 1);
                    game.withoutAnytime(() -> confer(game, power, ally, answer.get(Cards.CARD)));
                    game.clear(OFFERED);
                })));
    }

    /** A prompt's title is public, so the cards are named only in the actions. */
    private static void confer(Game game, Power power, Seat ally, Piece given) {
        Audience pair = Audience.of(Choam.SEAT, ally);
        game.append(OFFERED, given, pair);
        game.tell(pair, Text.of("trade.offers", Choam.SEAT, given));
        Piece taken = game.ask(
                        ally,
                        Text.of("trade.ask"),
                        () -> Action.orPass(
                                List.of(offer(game, ally, "answer-trade").labelled(Text.of("trade.for", given)))))
                .find(Cards.CARD)
                .orElse(null);
        if (taken == null) return;
        game.append(OFFERED, taken, pair);
        game.tell(pair, Text.of("trade.offers", ally, taken));
        Answer reply = game.ask(
                Choam.SEAT,
                Text.of("trade.ask"),
                () -> Action.orPass(
                        List.of(Action.of("accept-trade").labelled(Text.of("trade.accept", given, taken)))));
        if (reply.passed()
                || !Cards.of(game)
                        .holding(
                                game,
                                List.of(new Holding(Choam.SEAT, given), new Holding(ally, taken)),
                                () -> game.invoke(power, Choam.SEAT, Text.of("trade.agreed", ally)))) return;
        game.set(MADE, true);
        Cards.of(game).give(game, given, Cards.hand(Choam.SEAT), ally);
        Cards.of(game).give(game, taken, Cards.hand(ally), Choam.SEAT);
    }

    private static Action offer(Table table, Seat seat, String type) {
        return Action.of(type).field(Cards.CARD, soFar -> Choice.oneOf(Cards.free(table, seat)));
    }
}
