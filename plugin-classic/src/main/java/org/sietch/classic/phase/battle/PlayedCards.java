package org.sietch.classic.phase.battle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Result;
import org.sietch.api.battle.Side;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** What becomes of the cards in a plan (BATTLE-26, BATTLE-29). */
final class PlayedCards implements Feature {
    private static final Field<List<Piece>> DISCARD = Field.named("discard");

    @Override
    public void declare(Rules rules) {
        rules.rule("played-cards")
                .modify(
                        Battles.MAY_KEEP,
                        Stage.BASE,
                        (table, holding, any) -> mayKeep(table, holding.seat(), Card.of(table, holding.piece())));
    }

    static void keepOrDiscard(Game game, Side winner) {
        List<Piece> undecided = new ArrayList<>(Battles.keepable(game, winner));
        if (!undecided.isEmpty()) game.fire(Battles.CARDS_DUE, new Battles.Spoils(winner, undecided));
        if (!undecided.isEmpty()) {
            List<Piece> keepable = List.copyOf(undecided);
            game.ask(
                            winner.seat(),
                            Text.of("battle.ask-keep"),
                            () -> List.of(Action.of("keep-cards")
                                    .field(DISCARD, soFar -> Choice.someOf(keepable, 0, keepable.size()))))
                    .get(DISCARD)
                    .forEach(undecided::remove);
        }
        undecided.forEach(card -> Battles.keep(game, winner, card));
        discard(game, winner);
    }

    /** The cards that a side keeps go back to its hand, and the rest are discarded together. */
    static void discard(Game game, Side side) {
        Seat seat = side.seat();
        List<Piece> kept = game.list(Battles.KEPT.about(seat));
        List<Piece> discarded = new ArrayList<>(Plan.of(game, side).lineup().cards());
        for (Piece card : kept) {
            discarded.remove(card);
            game.moveUnder(card, Cards.played(seat), Cards.hand(seat));
        }
        if (!kept.isEmpty()) game.tell("battle.keeps", seat, kept);
        Cards.of(game).discard(game, seat, discarded);
    }

    /** A card that only filled a slot always goes. After a traitor call no weapon has been used. */
    private static boolean mayKeep(Table table, Seat seat, Card card) {
        if (!card.fitsInPlan()) return false;
        Optional<Result> betrayal = table.get(Result.CURRENT).filter(Result::byTraitor);
        if (card.has(Card.SINGLE_USE))
            return betrayal.filter(result -> seat.equals(result.winner())).isPresent();
        return betrayal.isPresent() || !Weapons.released(table, seat, card);
    }
}
