package org.sietch.choam.advice;

import java.util.List;
import java.util.stream.Stream;
import org.sietch.api.board.Board;
import org.sietch.api.board.Territory;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Revival;
import org.sietch.api.forces.Stack;
import org.sietch.api.shipping.Movement;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.api.turn.Victory;
import org.sietch.choam.Choam;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;

/** The powers of the Worthless cards, each by its own card or by the Nexus card and any other. */
final class WorthlessAdvice {
    private static final double WIN = 50;

    /** What a force that the storm would take is worth. */
    private static final double FORCE = 1.5;

    private WorthlessAdvice() {}

    static List<Advice> advice() {
        return Stream.of(
                        Advice.worth("baliset", WorthlessAdvice::blocking),
                        Advice.on(
                                "jubba-cloak",
                                (counsel, form) -> Suggestion.bestOption(
                                        form,
                                        option -> FORCE
                                                * Stack.total(Forces.in(
                                                        counsel.table(), Choam.SEAT, new Territory(option.id()))))),
                        Advice.worth("kull-wahad", counsel -> MarketAdvice.SALE + 0.5),
                        Advice.worth("kulon", WorthlessAdvice::extraRange).afterOthers(),
                        Advice.on(
                                "la-la-la",
                                (counsel, form) -> Suggestion.bestOption(
                                        form, option -> denied(counsel.table(), new Seat(option.id())))),
                        Advice.on(
                                "trip-to-gamont",
                                (counsel, form) -> Suggestion.bestOption(
                                        form,
                                        option ->
                                                option.value() instanceof Stack stack && topples(counsel.table(), stack)
                                                        ? WIN
                                                        : 0)))
                .flatMap(power -> Stream.of(byItsCard(power), byAnyCard(power)))
                .toList();
    }

    /** Whether a card may soon do more than its sale would. A full hand needs the room. */
    static boolean worthKeeping(Table table, String card) {
        if (!Cards.hasRoom(table, Choam.SEAT)) return false;
        boolean beforeMoves = List.of(Phases.BIDDING, Phases.REVIVAL).contains(table.phase());
        List<Territory> held = Forces.territories(table, Choam.SEAT);
        return switch (card) {
            case "trip-to-gamont" -> true;
            case "la-la-la" -> table.phase().equals(Phases.BIDDING);
            case "kulon" -> beforeMoves && !held.isEmpty();
            case "baliset" ->
                beforeMoves
                        && Few.from(held)
                                .anyMatch(at -> Board.of(table).land(at).stronghold());
            case "jubba-cloak" ->
                Few.from(held)
                        .anyMatch(at ->
                                !table.query(Storm.SHELTERED, at) && Stack.total(Forces.in(table, Choam.SEAT, at)) > 1);
            default -> false;
        };
    }

    private static Advice byItsCard(Advice power) {
        return new Advice(
                power.type(),
                (counsel, form) ->
                        power.adviser().consider(counsel, form).map(use -> net(power, use.plus(-MarketAdvice.SALE))),
                power.last());
    }

    /** The slight extra cost keeps the Nexus card when the card itself is at hand. */
    private static Advice byAnyCard(Advice power) {
        return new Advice(
                "any-" + power.type(),
                (counsel, form) -> power.adviser()
                        .consider(counsel, form)
                        .flatMap(use -> Suggestion.bestOption(
                                use.draft(),
                                card -> use.worth() - MarketAdvice.worth(counsel, Card.piece(card.id())) - 0.1))
                        .map(use -> net(power, use)),
                power.last());
    }

    /** A power that waits for the move must also beat that move to be played before it. */
    private static Suggestion net(Advice power, Suggestion use) {
        return power.last() && use.worth() > 0 ? use.plus(ChoamHandbook.FIRST) : use;
    }

    /** Nobody fights in the Polar Sink, so a block is for a CHOAM that stands somewhere else. */
    private static double blocking(Counsel counsel) {
        Table table = counsel.table();
        return counsel.view().prompt().stream()
                .flatMap(prompt -> prompt.title().args().stream())
                .filter(text -> text.kind().equals("territory"))
                .map(text -> Board.of(table).land(new Territory(text.id())))
                .mapToDouble(land -> land.haven()
                        ? 0
                        : land.stronghold() ? 6 : Stack.total(Forces.in(table, Choam.SEAT, land.territory())))
                .sum();
    }

    private static double extraRange(Counsel counsel) {
        int range = Forces.holdsCity(counsel.table(), Choam.SEAT) ? 4 : 2;
        return counsel.moveWorth(new Movement.Terms(range, List.of())) - counsel.moveWorth(Movement.Terms.ORDINARY);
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
}
