package org.sietch.choam.advice;

import java.util.List;
import java.util.Optional;
import org.sietch.api.board.Board;
import org.sietch.api.board.Territory;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Handbook;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Karama;
import org.sietch.api.content.Card;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Revival;
import org.sietch.api.forces.Stack;
import org.sietch.api.shipping.Movement;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.api.turn.Victory;
import org.sietch.choam.Choam;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Allocation;
import org.sietch.kernel.prompt.Draft;

/** Teaches bots to play CHOAM, and to deal with it. */
public final class ChoamHandbook implements Feature {
    /** What selling a Worthless card brings, and so what using its power must beat. */
    private static final double SALE = 2;

    private static final double WIN = 50;

    /** Spice beyond this may pay for an ally's battle or for revivals. */
    private static final int KEPT = 6;

    @Override
    public void declare(Rules rules) {
        rules.register(
                Handbook.ALL,
                new Handbook(
                        Choam.SEAT.id(),
                        List.of(
                                Advice.on(
                                        "sell-duplicate",
                                        (counsel, form) -> Suggestion.bestOption(
                                                form, option -> option.id().endsWith(Karama.CARD_ID) ? 0 : 1)),
                                Advice.on(
                                        "sell-worthless",
                                        (counsel, form) -> Suggestion.bestOption(
                                                form, option -> worthKeeping(counsel, option.id()) ? 0 : SALE)),
                                Advice.on(
                                        "answer-trade",
                                        (counsel, form) -> Suggestion.bestOption(
                                                form, option -> 1 - counsel.cardWorth(Card.piece(option.id())))),
                                Advice.on(
                                        "place-inflation",
                                        (counsel, form) -> Suggestion.of(
                                                form.with("double"),
                                                counsel.table().turn() >= Phases.LAST_TURN - 1 || spice(counsel) < KEPT
                                                        ? 1
                                                        : 0)),
                                Advice.on(
                                        "fund-support",
                                        (counsel, form) ->
                                                Suggestion.of(Filling.nearest(form, spice(counsel) - KEPT), 1)),
                                Advice.on("revive-forces", ChoamHandbook::revive),
                                Advice.worth("audit", counsel -> 1),
                                Advice.worth("pay-auditor", counsel -> spice(counsel) > 2 * KEPT ? 1 : 0),
                                Advice.worth("baliset", counsel -> 1),
                                Advice.on(
                                        "jubba-cloak",
                                        (counsel, form) -> Suggestion.bestOption(
                                                form,
                                                option -> Stack.total(Forces.in(
                                                                counsel.table(),
                                                                Choam.SEAT,
                                                                new Territory(option.id())))
                                                        - 1)),
                                Advice.worth(
                                                "kulon",
                                                counsel -> counsel.moveWorth(new Movement.Terms(
                                                                Forces.holdsCity(counsel.table(), Choam.SEAT) ? 4 : 2,
                                                                List.of()))
                                                        - counsel.moveWorth(Movement.Terms.ORDINARY)
                                                        - SALE)
                                        .afterOthers(),
                                Advice.on(
                                        "la-la-la",
                                        (counsel, form) -> Suggestion.bestOption(
                                                form, option -> denied(counsel.table(), new Seat(option.id())) - SALE)),
                                Advice.on("trip-to-gamont", ChoamHandbook::gamont),
                                Advice.on("any-trip-to-gamont", ChoamHandbook::gamont),
                                Advice.worth("any-baliset", counsel -> 0.5),
                                Advice.worth("any-kull-wahad", counsel -> 0.5))));
    }

    private static Optional<Suggestion> gamont(Counsel counsel, Draft form) {
        return Suggestion.bestOption(
                form, option -> option.value() instanceof Stack stack && topples(counsel.table(), stack) ? WIN : 0);
    }

    /** Trip to Gamont can stop a win, and La La La is about to have its moment. */
    private static boolean worthKeeping(Counsel counsel, String card) {
        Table table = counsel.table();
        if (table.size(Cards.hand(Choam.SEAT)) >= table.query(Cards.HAND_LIMIT, Choam.SEAT)) return false;
        return card.equals("trip-to-gamont")
                || (card.equals("la-la-la") && table.phase().equals(Phases.BIDDING));
    }

    private static Optional<Suggestion> revive(Counsel counsel, Draft form) {
        if (!counsel.seat().equals(Choam.SEAT) || !(form.choice() instanceof Allocation<?> dead))
            return Optional.empty();
        int count = Math.min(dead.max(), spice(counsel) - KEPT);
        return count < dead.min() ? Optional.empty() : Suggestion.of(form.with(dead.fill(count)), count);
    }

    /** The spice that a rival's free revivals are worth to it. */
    private static double denied(Table table, Seat seat) {
        if (Alliances.allied(table, Choam.SEAT, seat)) return 0;
        return Revival.FORCE_PRICE
                * Math.min(
                        table.query(Revival.ALLOWANCE, seat).free(),
                        Revival.of(table).revivable(table, seat));
    }

    /** Whether this is the only force in a stronghold that a rival needs for the win it is about to have. */
    private static boolean topples(Table table, Stack stack) {
        Seat rival = stack.owner();
        Territory territory = stack.at().territory();
        return !Alliances.allied(table, Choam.SEAT, rival)
                && table.query(Victory.STRONGHOLDS, rival).equals(table.query(Victory.NEEDED, rival))
                && Board.of(table).land(territory).stronghold()
                && Forces.occupants(table, territory).equals(List.of(rival))
                && Stack.total(Forces.in(table, rival, territory)) == 1;
    }

    private static int spice(Counsel counsel) {
        return Spice.of(counsel.table(), counsel.seat());
    }
}
