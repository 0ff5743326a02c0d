package org.sietch.richese.advice;

import java.util.List;
import java.util.Optional;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.cards.Cards;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.prompt.Draft;

/** Richese as a seller. Bots bid on its lots as on any other. */
final class TradeAdvice {
    /** A card worth no more than this is better sold unseen, or given away, than kept. */
    private static final double SPARE = 2.5;

    private static final int AMPLE = 15;

    private TradeAdvice() {}

    static List<Advice> selling() {
        return List.of(
                // Bidders have most spice and most room before the other lots.
                Advice.on(
                        "announce-cache-lot",
                        (counsel, form) -> Filling.attempt(form, "first").map(draft -> new Suggestion(draft, 1))),
                Advice.on(
                        "offer-cache-card",
                        (counsel, form) -> Suggestion.bestOption(form, option -> CardAdvice.worth(counsel, option))),
                // An occupier takes half of the price, so it picks as a seller would.
                Advice.on(
                        "pick-cache-card",
                        (counsel, form) -> Suggestion.bestOption(form, option -> CardAdvice.worth(counsel, option))),
                Advice.on("black-market", TradeAdvice::worst),
                Advice.on("buy-from-cache", TradeAdvice::buy),
                Advice.on(
                        "give-card", (counsel, form) -> makingRoom(counsel) ? worst(counsel, form) : Optional.empty()));
    }

    /** The special Karama pays for a card that the hand lacks, once a Nexus card saves the price or spice is ample. */
    private static Optional<Suggestion> buy(Counsel counsel, Draft form) {
        double spiceWorth = Spice.of(counsel.table(), counsel.seat()) >= AMPLE ? 0.3 : 1;
        return Suggestion.bestOption(form, option -> -CardAdvice.worth(counsel, option))
                .flatMap(karama -> Suggestion.bestOption(
                        karama.draft(), option -> CardAdvice.worth(counsel, option) + karama.worth()))
                .map(best -> Filling.attempt(best.draft(), "nexus-card")
                        .map(free -> new Suggestion(free, best.worth()))
                        .orElseGet(() ->
                                best.plus(-spiceWorth * best.draft().price().orElse(0))));
    }

    private static Optional<Suggestion> worst(Counsel counsel, Draft form) {
        return Suggestion.bestOption(form, option -> SPARE - CardAdvice.worth(counsel, option));
    }

    private static boolean makingRoom(Counsel counsel) {
        return counsel.table().phase().equals(Phases.CHARITY) && !Cards.hasRoom(counsel.table(), counsel.seat());
    }
}
