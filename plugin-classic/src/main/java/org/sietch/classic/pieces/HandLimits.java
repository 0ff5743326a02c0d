package org.sietch.classic.pieces;

import java.util.List;
import org.sietch.api.audit.Invariant;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Faction;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;

/** How many cards a hand may hold, and the discards that bring it back down. */
final class HandLimits implements Feature {
    @Override
    public void declare(Rules rules) {
        rules.register(Invariant.ALL, new Invariant("hand-limits", HandLimits::kept));
        rules.rule("hand-limit")
                .modify(
                        Cards.HAND_LIMIT,
                        Stage.BASE,
                        (table, seat, none) -> Faction.of(table, seat).handLimit())
                .on(Game.INTERRUPT, (game, turn) -> {
                    List<Seat> due = Few.from(game.seats()).filter(seat -> game.is(Cards.MUST_DISCARD.about(seat)));
                    if (!due.isEmpty()) discardDown(game, due);
                });
    }

    /** Cards go one at a time, since each may change which of the others are committed. */
    static void discardDown(Game game, List<Seat> seats) {
        seats.forEach(seat -> Cards.demandDiscard(game, seat));
        game.withoutAnytime(() -> game.untilReady(
                () -> Few.from(seats).filter(seat -> Cards.overLimit(game, seat)),
                Text.of("cards.ask-discard-down"),
                seat -> List.of(Action.of("discard-down")
                        .field(
                                Cards.CARD,
                                soFar -> Choice.oneOf(
                                        Cards.free(game, seat).isEmpty()
                                                ? game.pieces(Cards.hand(seat))
                                                : Cards.free(game, seat)))
                        .then(answer -> Cards.of(game).discardUnseen(game, seat, answer.get(Cards.CARD))))));
        seats.forEach(seat -> game.clear(Cards.MUST_DISCARD.about(seat)));
    }

    /** A card that is still resolving may lift its player over the limit for a moment. */
    private static boolean kept(Table table) {
        return Few.from(table.seats())
                .allMatch(seat -> !Cards.overLimit(table, seat)
                        || table.is(Cards.MUST_DISCARD.about(seat))
                        || (table.phase().equals(Phases.BIDDING) && table.size(Cards.played(seat)) > 0));
    }
}
