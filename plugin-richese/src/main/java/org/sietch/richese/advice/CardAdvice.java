package org.sietch.richese.advice;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Side;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Amendment;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Forces;
import org.sietch.api.shipping.Movement;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.api.turn.Sequence;
import org.sietch.api.turn.Victory;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Option;

/** The Richese cards, in any faction's hand. */
final class CardAdvice {
    /** What keeping one of these cards for later is worth. */
    private static final double KEEPING = 2;

    private static final Movement.Terms FLIGHT = new Movement.Terms(3, List.of());

    private CardAdvice() {}

    static List<Advice> playing() {
        return List.of(
                Advice.on(
                        "take-card",
                        (counsel, form) -> form.complete() ? Suggestion.of(form, 1) : bestCard(counsel, form)),
                Advice.on(
                        "semuta-drug",
                        (counsel, form) -> bestCard(counsel, form).map(best -> best.plus(-KEEPING))),
                Advice.worth("nullentropy-box", CardAdvice::search),
                Advice.on("distrans", CardAdvice::dumpJunk),
                Advice.on(
                                "ornithopter",
                                (counsel, form) -> Filling.attempt(form, "one-group")
                                        .map(draft -> new Suggestion(draft, counsel.moveWorth(FLIGHT) - KEEPING)))
                        .afterOthers(),
                Advice.on(
                        "sapho-order",
                        (counsel, form) -> Filling.attempt(form, "last")
                                .map(draft -> new Suggestion(draft, lastWord(counsel) ? 1 : 0))),
                Advice.worth("residual-poison", counsel -> 1),
                Advice.worth("portable-snooper", counsel -> poisoned(counsel) ? 5 : 0),
                Advice.on("battle-plan", CardAdvice::specialWeapon),
                Advice.worth(
                        "kill-leaders",
                        counsel -> leader(counsel, side(counsel).opponent()) - leader(counsel, side(counsel))),
                Advice.worth("spare-leaders", counsel -> 0.1));
    }

    static double worth(Counsel counsel, Option<?> card) {
        return counsel.cardWorth(Card.piece(card.id()));
    }

    private static Optional<Suggestion> bestCard(Counsel counsel, Draft form) {
        return Suggestion.bestOption(form, option -> worth(counsel, option));
    }

    /** A pile of some size probably holds the weapon or defense that the seat lacks. */
    private static double search(Counsel counsel) {
        Table table = counsel.table();
        boolean equipped = holds(counsel, Card::weapon) && holds(counsel, Card::defense);
        return !equipped && table.size(Cards.DISCARD) >= 4 && Spice.of(table, counsel.seat()) >= 5 ? 1 : 0;
    }

    private static Optional<Suggestion> dumpJunk(Counsel counsel, Draft form) {
        return Suggestion.bestOption(
                        form,
                        option -> Alliances.allied(counsel.table(), counsel.seat(), new Seat(option.id())) ? 0 : 1)
                .filter(rival -> rival.worth() > 0)
                .flatMap(rival -> Suggestion.bestOption(rival.draft(), option -> -worth(counsel, option)));
    }

    /** Going last is for the turn in which one more stronghold would win. */
    private static boolean lastWord(Counsel counsel) {
        Table table = counsel.table();
        List<Seat> order = Sequence.of(table).order();
        return table.phase().equals(Phases.SHIPMENT)
                && order.indexOf(counsel.seat()) < order.size() - 1
                && table.query(Victory.STRONGHOLDS, counsel.seat()) + 1 >= table.query(Victory.NEEDED, counsel.seat());
    }

    private static boolean poisoned(Counsel counsel) {
        List<String> stopped =
                counsel.table().lookup(Card.ALL, "portable-snooper").asDefense();
        return counsel.table()
                .query(Battles.WEAPON, side(counsel).opponent())
                .filter(weapon -> !weapon.asWeapon().isEmpty() && stopped.containsAll(weapon.asWeapon()))
                .isPresent();
    }

    /** Stone Burner with no dial wins for the larger force. Mirror Weapon is better than an empty slot. */
    private static Optional<Suggestion> specialWeapon(Counsel counsel, Draft form) {
        boolean burner = holds(counsel, card -> card.countsAs("stone-burner")) && outnumbers(counsel);
        if (!burner && !holds(counsel, card -> card.countsAs("mirror-weapon"))) return Optional.empty();
        return Amendment.ofUsual(
                counsel,
                form,
                plan -> burner
                        ? Map.of("weapon", "stone-burner", "dial", "0", "spice", "0")
                        : Option.NONE.equals(plan.get("weapon")) ? Map.of("weapon", "mirror-weapon") : Map.of());
    }

    /** A rival's marker might hide five forces. */
    private static boolean outnumbers(Counsel counsel) {
        Side side = side(counsel);
        int theirs = Few.from(Forces.in(counsel.table(), side.opponent().seat(), side.territory()))
                .sum(stack -> stack.marker() ? 5 : stack.count());
        return Forces.total(counsel.table().query(Battles.POOL, side)) > theirs;
    }

    private static boolean holds(Counsel counsel, Predicate<Card> test) {
        return Few.from(counsel.table().pieces(Cards.hand(counsel.seat())))
                .anyMatch(card -> test.test(Card.of(counsel.table(), card)));
    }

    private static int leader(Counsel counsel, Side side) {
        return Plan.of(counsel.table(), side)
                .lineup()
                .disc(counsel.table())
                .map(Leader::strength)
                .orElse(0);
    }

    private static Side side(Counsel counsel) {
        return Battle.sideOf(counsel.table(), counsel.seat()).orElseThrow();
    }
}
