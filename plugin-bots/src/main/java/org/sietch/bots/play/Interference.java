package org.sietch.bots.play;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Side;
import org.sietch.api.board.Board;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Karama;
import org.sietch.api.content.Card;
import org.sietch.api.shipping.Shipping;
import org.sietch.bots.judgement.Mind;
import org.sietch.bots.judgement.Standing;
import org.sietch.bots.level.Skill;
import org.sietch.bots.level.Weight;
import org.sietch.kernel.Few;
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
                Tips.on("cancel", (mind, form) -> spendingKarama(mind, form, rest -> Suggestion.of(rest, harm(mind)))),
                Tips.on(
                        "stop-shipment",
                        (mind, form) -> spendingKarama(mind, form, rest -> Suggestion.of(rest, threat(mind)))),
                Tips.on("swap-cards", (mind, form) -> spendingKarama(mind, form, rest -> swap(mind, rest))),
                Tips.on(
                        "inspect-plan",
                        (mind, form) -> spendingKarama(mind, form, rest -> Suggestion.of(rest, sight(mind)))),
                Tips.on("give-back", Interference::giveWorst));
    }

    /** Fills a form's first field with the Karama that the seat can best spare, and charges its worth to the rest. */
    static Optional<Suggestion> spendingKarama(Mind mind, Draft form, Function<Draft, Optional<Suggestion>> rest) {
        return Suggestion.bestOption(form, option -> -mind.cardWorth(Card.piece(option.id())))
                .flatMap(spent -> rest.apply(spent.draft()).map(suggestion -> suggestion.plus(spent.worth())));
    }

    /** What the contested power would cost the seat's side. */
    private static double harm(Mind mind) {
        Table table = mind.table();
        Seat owner = table.get(Karama.CONTESTED).map(Karama.Contested::owner).orElse(mind.seat());
        if (!mind.has(Skill.INTERFERENCE) || Standing.isFriend(mind, owner)) return 0;
        Optional<Side> theirs = table.get(Battle.CURRENT).flatMap(battle -> battle.friendOf(table, owner));
        if (theirs.isEmpty()) return Cards.hasRoom(table, mind.seat()) ? 0 : 2.5;
        if (mind.strongholdsLacking(owner) <= 0
                && Board.of(table).land(theirs.get().territory()).stronghold()) return 10;
        Side other = theirs.get().opponent();
        return Standing.isFriend(mind, other.seat()) ? mind.weight(Weight.CANCEL) * Standing.stake(mind, other) : 0;
    }

    /** Seeing the other plan is worth a share of the seat's own battle. */
    private static double sight(Mind mind) {
        boolean fighting = Battle.sideOf(mind.table(), mind.seat()).isPresent();
        return fighting && mind.has(Skill.COUNTING) ? 0.5 * mind.battleStake() : 0;
    }

    /** A shipment is worth stopping when one more stronghold would win its side the game. */
    private static double threat(Mind mind) {
        return mind.table()
                .get(Shipping.ACTIVE)
                .filter(shipper -> !Standing.isFriend(mind, shipper) && mind.strongholdsLacking(shipper) <= 1)
                .map(shipper -> mind.weight(Weight.EMBARGO))
                .orElse(0.0);
    }

    /** Takes the fullest rival hand, when the seat has poor cards to give back. */
    private static Optional<Suggestion> swap(Mind mind, Draft form) {
        Table table = mind.table();
        long poor = Few.from(table.pieces(Cards.hand(mind.seat())))
                .filter(card -> mind.cardWorth(card) <= 2)
                .size();
        return Suggestion.bestOption(form, option -> {
                    Seat target = new Seat(option.id());
                    return Standing.isFriend(mind, target)
                            ? 0
                            : 2.5 * Math.min(poor, table.size(Cards.hand(target)) - 1);
                })
                .map(best -> new Suggestion(Filling.nearest(best.draft(), Integer.MAX_VALUE), best.worth()));
    }

    private static Optional<Suggestion> giveWorst(Mind mind, Draft form) {
        SomeOf<?> cards = (SomeOf<?>) form.choice();
        List<String> worst = Filling.options(form).stream()
                .sorted(Comparator.comparingDouble(option -> mind.cardWorth((Piece) option.value())))
                .limit(cards.min())
                .map(Option::id)
                .toList();
        return Suggestion.of(form.with(worst), 1);
    }
}
