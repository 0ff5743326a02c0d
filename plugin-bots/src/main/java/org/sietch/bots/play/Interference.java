package org.sietch.bots.play;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Side;
import org.sietch.api.board.Board;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Karama;
import org.sietch.api.content.Card;
import org.sietch.api.shipping.Shipping;
import org.sietch.bots.judgement.Standing;
import org.sietch.bots.judgement.Tactics;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Option;
import org.sietch.kernel.prompt.SomeOf;

/** Karama against rivals. */
final class Interference {
    private Interference() {}

    static List<Advice> advice() {
        return List.of(
                Advice.on(
                        "cancel",
                        (counsel, form) -> spendingKarama(counsel, form, rest -> Suggestion.of(rest, harm(counsel)))),
                Advice.on(
                        "stop-shipment",
                        (counsel, form) -> spendingKarama(counsel, form, rest -> Suggestion.of(rest, threat(counsel)))),
                Advice.on("swap-cards", (counsel, form) -> spendingKarama(counsel, form, rest -> swap(counsel, rest))),
                Advice.on("give-back", Interference::giveWorst));
    }

    /** Fills a form's first field with the Karama that the seat can best spare, and charges its worth to the rest. */
    static Optional<Suggestion> spendingKarama(
            Counsel counsel, Draft form, Function<Draft, Optional<Suggestion>> rest) {
        return Suggestion.bestOption(form, option -> -counsel.cardWorth(Card.piece(option.id())))
                .flatMap(spent -> rest.apply(spent.draft()).map(suggestion -> suggestion.plus(spent.worth())));
    }

    /** What the contested power would cost the seat's side. */
    private static double harm(Counsel counsel) {
        Table table = counsel.table();
        Seat owner = table.get(Karama.CONTESTED).map(Karama.Contested::owner).orElse(counsel.seat());
        if (Standing.isFriend(counsel, owner)) return 0;
        Optional<Side> theirs = table.get(Battle.CURRENT).flatMap(battle -> battle.friendOf(table, owner));
        if (theirs.isEmpty()) return Cards.hasRoom(table, counsel.seat()) ? 0 : 2.5;
        if (Standing.lacking(table, owner) <= 0
                && Board.of(table).land(theirs.get().territory()).stronghold()) return 10;
        Side other = theirs.get().opponent();
        return Standing.isFriend(counsel, other.seat()) ? 0.5 * Tactics.stake(table, other) : 0;
    }

    /** A shipment is worth stopping when one more stronghold would win its side the game. */
    private static double threat(Counsel counsel) {
        return counsel.table()
                .get(Shipping.ACTIVE)
                .filter(shipper ->
                        !Standing.isFriend(counsel, shipper) && Standing.lacking(counsel.table(), shipper) <= 1)
                .map(shipper -> 6.0)
                .orElse(0.0);
    }

    /** Takes the fullest rival hand, when the seat has poor cards to give back. */
    private static Optional<Suggestion> swap(Counsel counsel, Draft form) {
        Table table = counsel.table();
        long poor = table.pieces(Cards.hand(counsel.seat())).stream()
                .filter(card -> counsel.cardWorth(card) <= 2)
                .count();
        return Suggestion.bestOption(form, option -> {
                    Seat target = new Seat(option.id());
                    return Standing.isFriend(counsel, target)
                            ? 0
                            : 2.5 * Math.min(poor, table.size(Cards.hand(target)) - 1);
                })
                .map(best -> new Suggestion(Filling.nearest(best.draft(), Integer.MAX_VALUE), best.worth()));
    }

    private static Optional<Suggestion> giveWorst(Counsel counsel, Draft form) {
        SomeOf<?> cards = (SomeOf<?>) form.choice();
        List<String> worst = Filling.options(form).stream()
                .sorted(Comparator.comparingDouble(option -> counsel.cardWorth((Piece) option.value())))
                .limit(cards.min())
                .map(Option::id)
                .toList();
        return Suggestion.of(form.with(worst), 1);
    }
}
