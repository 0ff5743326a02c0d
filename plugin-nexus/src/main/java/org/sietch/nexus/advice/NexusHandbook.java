package org.sietch.nexus.advice;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.sietch.api.battle.Battle;
import org.sietch.api.board.Board;
import org.sietch.api.board.Territory;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Handbook;
import org.sietch.api.bots.Manners;
import org.sietch.api.bots.Receipt;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.bots.Worths;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Leaders;
import org.sietch.api.forces.Stack;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.shipping.Shipping;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Allocation;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Option;
import org.sietch.kernel.prompt.SeatView;
import org.sietch.kernel.prompt.SomeOf;
import org.sietch.nexus.card.ChoamCard;
import org.sietch.nexus.card.RicheseBetrayal;

/** Teaches bots the Nexus cards. Lent prescience, the lent Voice and a card's routes are forms that they know already. */
public final class NexusHandbook implements Feature {
    /** Effects that cost nothing but the card, and never hurt their user. */
    private static final List<String> ALWAYS = List.of(
            "keep-price",
            "survive-worm",
            "free-revivals",
            "inspect-card",
            "random-discard",
            "ask-about-traitors",
            "take-shipment-payment",
            "stop-worm-rides",
            "count-as-sardaukar",
            "pay-for-ally");

    /** Betrayals that matter to the side that faces their victim. */
    private static final List<String> IN_OWN_BATTLE =
            List.of("stop-prescience", "stop-voice", "void-traitor", "weaken-sardaukar");

    private static final double GOOD_TRAITOR = 4;
    /** More than the spice of any one territory is worth. */
    private static final double HIGH_STAKE = 8;

    @Override
    public void declare(Rules rules) {
        Receipt.declare(rules, Receipt.income("choam-card.trades", 2));
        List<Advice> advice = new ArrayList<>(List.of(
                Advice.on("draw-nexus-card", (counsel, form) -> Suggestion.of(form.with("keep-it"), drawing(counsel))),
                Advice.worth(ChoamCard.TRADE, counsel -> 2),
                Advice.worth("stop-long-move", NexusHandbook::stoppingAMove),
                Advice.worth(RicheseBetrayal.USE, counsel -> worthBetraying(counsel.view()) ? 1 : 0),
                Advice.worth(RicheseBetrayal.WINDOW.pass(), counsel -> 0.5),
                Advice.on(
                        "keep-played-card",
                        (counsel, form) ->
                                Suggestion.bestOption(form, option -> counsel.cardWorth(Card.piece(option.id())))),
                Advice.worth("replace-bought-card", NexusHandbook::replacement),
                Advice.on("extra-revivals", (counsel, form) -> mostForces(form)).afterOthers(),
                Advice.on(
                        "cheap-revival",
                        (counsel, form) -> Suggestion.bestOption(
                                        form,
                                        option -> counsel.table()
                                                .find(Leader.ALL, option.id())
                                                .map(Leader::strength)
                                                .orElse(0))
                                .flatMap(
                                        best -> mostForces(best.draft()).map(forces -> forces.plus(best.worth() - 2)))),
                Advice.on("distant-ride", Counsel::deploy),
                Advice.on("advisors-to-fighters", NexusHandbook::uprising),
                Advice.worth("exchange-traitor", counsel -> poorTraitors(counsel) ? 1 : 0),
                Advice.worth("exchange-traitors", counsel -> poorTraitors(counsel) ? 1 : 0),
                Advice.on("return-traitors", NexusHandbook::returnTraitors),
                Advice.worth(
                                "second-shipment",
                                counsel -> Spice.of(counsel.table(), counsel.seat()) >= 3
                                                && Forces.inReserve(counsel.table(), counsel.seat()) >= 3
                                        ? 1
                                        : 0)
                        .afterOthers()));
        ALWAYS.forEach(type -> advice.add(Advice.worth(type, counsel -> 1)));
        IN_OWN_BATTLE.forEach(type -> advice.add(Advice.worth(type, NexusHandbook::inBattle)));
        rules.register(Handbook.ALL, new Handbook(NexusCards.MODULE, advice));
        rules.register(Manners.ALL, new Manners(NexusCards.MODULE, NexusHandbook::mannerly));
    }

    /** A patient bot keeps a card that it can use at will, or that betrays a faction which is near victory. */
    private static double drawing(Counsel counsel) {
        Table table = counsel.table();
        List<Piece> held = table.pieces(NexusCards.held(counsel.seat()));
        if (held.isEmpty()) return 1;
        if (!counsel.patient()) return counsel.random().nextInt(2);
        String card = held.get(0).id();
        boolean betrayal = NexusCards.Panel.of(table.setup(), card, counsel.seat()) == NexusCards.Panel.BETRAYAL;
        return betrayal && counsel.strongholdsLacking(new Seat(card)) > 1 ? 1 : 0;
    }

    private static double inBattle(Counsel counsel) {
        boolean fighting = Battle.sideOf(counsel.table(), counsel.seat()).isPresent();
        return fighting && (!counsel.patient() || counsel.battleStake() >= HIGH_STAKE) ? 1 : 0;
    }

    private static double stoppingAMove(Counsel counsel) {
        boolean dangerous = counsel.table()
                .get(Shipping.ACTIVE)
                .filter(mover -> counsel.strongholdsLacking(mover) <= 2)
                .isPresent();
        return dangerous || !counsel.patient() ? 1 : 0;
    }

    /** NRICH-101 and NCHOAM-11 bind every level. */
    private static boolean mannerly(SeatView view, Draft draft) {
        if (view.prompt().flatMap(prompt -> prompt.action(RicheseBetrayal.USE)).isPresent())
            return draft.type().equals(RicheseBetrayal.USE) == worthBetraying(view);
        return draft.type().equals(ChoamCard.TRADE)
                || !view.table().phase().equals(Phases.COLLECTION)
                || Few.from(view.anytime()).noneMatch(form -> form.type().equals(ChoamCard.TRADE));
    }

    private static boolean worthBetraying(SeatView view) {
        return view.table()
                .get(RicheseBetrayal.OPEN)
                .filter(terms -> !terms.blind())
                .isPresent();
    }

    /** The card just bought is the last of the hand. */
    private static double replacement(Counsel counsel) {
        List<Piece> hand = counsel.table().pieces(Cards.hand(counsel.seat()));
        return -counsel.cardWorth(hand.get(hand.size() - 1));
    }

    /** Advisors rise in the strongholds where they outnumber everyone else together. */
    private static Optional<Suggestion> uprising(Counsel counsel, Draft form) {
        List<String> ripe = Few.from(Filling.options(form))
                .map(Option::id)
                .filter(id -> ripe(counsel.table(), counsel.seat(), new Territory(id)));
        return Filling.attempt(form, ripe).map(draft -> new Suggestion(draft, ripe.size()));
    }

    private static boolean ripe(Table table, Seat seat, Territory territory) {
        int others =
                Few.from(Alliances.others(table, seat)).sum(other -> Stack.total(Forces.in(table, other, territory)));
        return Board.of(table).land(territory).stronghold() && Stack.total(Forces.in(table, seat, territory)) > others;
    }

    private static boolean poorTraitors(Counsel counsel) {
        return Few.from(counsel.table().pieces(Leaders.traitors(counsel.seat())))
                .anyMatch(card -> Worths.traitor(counsel, card.id()) < GOOD_TRAITOR);
    }

    private static Optional<Suggestion> returnTraitors(Counsel counsel, Draft form) {
        List<String> worst = Filling.options(form).stream()
                .sorted(Comparator.comparingDouble(option -> Worths.traitor(counsel, option.id())))
                .limit(((SomeOf<?>) form.choice()).min())
                .map(Option::id)
                .toList();
        return Suggestion.of(form.with(worst), 1);
    }

    private static Optional<Suggestion> mostForces(Draft form) {
        if (form.complete() || !(form.choice() instanceof Allocation<?> dead)) return Suggestion.of(form, 0);
        return Suggestion.of(form.with(dead.fill(dead.max())), dead.max() - 1);
    }
}
