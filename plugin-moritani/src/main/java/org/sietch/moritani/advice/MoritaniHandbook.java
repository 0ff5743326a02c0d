package org.sietch.moritani.advice;

import java.util.List;
import java.util.Optional;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.board.Territory;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Handbook;
import org.sietch.api.bots.Receipt;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.forces.Forces;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Victory;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Option;
import org.sietch.moritani.Moritani;
import org.sietch.moritani.terror.Ambush;
import org.sietch.moritani.terror.Face;
import org.sietch.moritani.terror.Terror;

/** How a bot plants and reveals Terror, and answers it. */
public final class MoritaniHandbook implements Feature {
    /** A seat this rich pays to be rid of Extortion. */
    private static final int RICH = 15;

    /** A seat with this many strongholds makes a good ally. */
    private static final int STRONG = 2;

    @Override
    public void declare(Rules rules) {
        Receipt.declare(
                rules,
                Receipt.income("assassinate.paid", 0).of("moritani"),
                Receipt.income("terror.paid", 0).of("moritani"),
                Receipt.income("extortion.collected", 0).of("moritani"),
                Receipt.income("grumman.pays", 0).of("moritani"));
        rules.register(
                Handbook.ALL,
                new Handbook(
                        Moritani.SEAT.id(),
                        List.of(
                                Advice.on(
                                        "place-late-forces",
                                        (counsel, form) -> Suggestion.bestOption(
                                                form, option -> startWorth(land(counsel, option)))),
                                Advice.on("plant-terror", MoritaniHandbook::plant),
                                Advice.on("add-terror", MoritaniHandbook::plant),
                                Advice.on(
                                        "terror-anywhere",
                                        (counsel, form) -> plant(counsel, form).map(planted -> planted.plus(-1))),
                                Advice.worth("lift-terror", counsel -> 1),
                                Advice.on("reveal-terror", MoritaniHandbook::reveal),
                                Advice.on("enemy-of-my-enemy", MoritaniHandbook::court),
                                Advice.on("move-terror", MoritaniHandbook::move),
                                Advice.worth(
                                        "accept-moritani",
                                        counsel -> Alliances.allyOf(counsel.table(), counsel.seat())
                                                        .isEmpty()
                                                ? 1
                                                : 0),
                                Advice.worth("rob-spice", counsel -> 2),
                                Advice.worth(
                                        "rob-card",
                                        counsel -> counsel.table().size(Cards.hand(counsel.seat())) < 2 ? 3 : 1),
                                Advice.on(
                                        "plant-card",
                                        (counsel, form) -> Suggestion.bestOption(
                                                form, option -> 1 - counsel.cardWorth(Card.piece(option.id())))),
                                Advice.on("sneak-attack", Counsel::deploy),
                                Advice.worth(
                                        "pay-extortion",
                                        counsel -> Spice.of(counsel.table(), counsel.seat()) >= RICH
                                                        && !Alliances.allied(
                                                                counsel.table(), counsel.seat(), Moritani.SEAT)
                                                ? 1
                                                : 0),
                                Advice.on(
                                        "remove-terror",
                                        (counsel, form) -> Suggestion.bestOption(
                                                form,
                                                option -> Forces.present(
                                                                counsel.table(),
                                                                counsel.seat(),
                                                                new Territory(option.id()))
                                                        ? 2
                                                        : 0)))));
    }

    private static double startWorth(Land land) {
        return land.city() ? 3 : land.stronghold() ? 2 : land.sheltered() ? 1 : 0;
    }

    /** Where others can still enter, and never Atomics under its own forces. */
    private static Optional<Suggestion> plant(Counsel counsel, Draft form) {
        Table table = counsel.table();
        return Suggestion.bestOption(form, option -> worth((Face) option.value()))
                .flatMap(token -> Suggestion.bestOption(token.draft(), option -> {
                    Land land = land(counsel, option);
                    if (token.draft().answer().get(Terror.TOKEN) == Face.ATOMICS && endangers(table, land.territory()))
                        return 0;
                    return token.worth()
                            + startWorth(land)
                            - Forces.occupants(table, land.territory()).size();
                }));
    }

    private static double worth(Face face) {
        return switch (face) {
            case EXTORTION -> 7;
            case ROBBERY, ASSASSINATION -> 6;
            case SABOTAGE, SNEAK_ATTACK -> 4;
            case ATOMICS -> 3;
        };
    }

    private static Optional<Suggestion> reveal(Counsel counsel, Draft form) {
        Table table = counsel.table();
        boolean atomicsHurt =
                endangers(table, table.get(Ambush.QUARRY).orElseThrow().territory());
        return Suggestion.bestOption(
                form, option -> option.value() == Face.ATOMICS && atomicsHurt ? 0 : worth((Face) option.value()));
    }

    /** A strong ally is worth more than the token. A refusal forces the reveal, so that must do no harm. */
    private static Optional<Suggestion> court(Counsel counsel, Draft form) {
        Table table = counsel.table();
        Seat entrant = table.get(Ambush.QUARRY).orElseThrow().seat();
        boolean wanted =
                Alliances.allyOf(table, Moritani.SEAT).isEmpty() && table.query(Victory.STRONGHOLDS, entrant) >= STRONG;
        return reveal(counsel, form)
                .filter(reveal -> wanted && reveal.worth() > 0)
                .map(reveal -> reveal.plus(1));
    }

    /** Atomics are of no use under the side's own forces. */
    private static Optional<Suggestion> move(Counsel counsel, Draft form) {
        Table table = counsel.table();
        return Few.from(Terror.planted(table))
                .filter(territory -> endangers(table, territory))
                .flatMap(territory -> Few.from(Filling.attempt(form, territory.id())
                        .flatMap(draft -> Filling.attempt(draft, Face.ATOMICS.id()))))
                .first()
                .flatMap(draft ->
                        Suggestion.bestOption(draft, option -> endangers(table, new Territory(option.id())) ? 0 : 1));
    }

    private static boolean endangers(Table table, Territory territory) {
        return Few.from(Alliances.side(table, Moritani.SEAT)).anyMatch(seat -> Forces.present(table, seat, territory));
    }

    private static Land land(Counsel counsel, Option<?> option) {
        return Board.of(counsel.table()).land(new Territory(option.id()));
    }
}
