package org.sietch.nexus.advice;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sietch.api.battle.Battle;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Handbook;
import org.sietch.api.bots.Manners;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Forces;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Allocation;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.SeatView;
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

    @Override
    public void declare(Rules rules) {
        List<Advice> advice = new ArrayList<>(List.of(
                Advice.on(
                        "draw-nexus-card",
                        (counsel, form) -> Suggestion.of(
                                form.with("keep-it"),
                                NexusCards.isHolder(counsel.table(), counsel.seat())
                                        ? counsel.random().nextInt(2)
                                        : 1)),
                Advice.worth(ChoamCard.TRADE, counsel -> 2),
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
                Advice.worth(
                                "second-shipment",
                                counsel -> Spice.of(counsel.table(), counsel.seat()) >= 3
                                                && Forces.inReserve(counsel.table(), counsel.seat()) >= 3
                                        ? 1
                                        : 0)
                        .afterOthers()));
        ALWAYS.forEach(type -> advice.add(Advice.worth(type, counsel -> 1)));
        IN_OWN_BATTLE.forEach(type -> advice.add(Advice.worth(
                type, counsel -> Battle.sideOf(counsel.table(), counsel.seat()).isPresent() ? 1 : 0)));
        rules.register(Handbook.ALL, new Handbook(NexusCards.MODULE, advice));
        rules.register(Manners.ALL, new Manners(NexusCards.MODULE, NexusHandbook::mannerly));
    }

    /** NRICH-101 and NCHOAM-11 bind every level. */
    private static boolean mannerly(SeatView view, Draft draft) {
        if (view.prompt().flatMap(prompt -> prompt.action(RicheseBetrayal.USE)).isPresent())
            return draft.type().equals(RicheseBetrayal.USE) == worthBetraying(view);
        return draft.type().equals(ChoamCard.TRADE)
                || !view.table().phase().equals(Phases.COLLECTION)
                || view.anytime().stream().noneMatch(form -> form.type().equals(ChoamCard.TRADE));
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

    private static Optional<Suggestion> mostForces(Draft form) {
        if (form.complete() || !(form.choice() instanceof Allocation<?> dead)) return Suggestion.of(form, 0);
        return Suggestion.of(form.with(dead.fill(dead.max())), dead.max() - 1);
    }
}
