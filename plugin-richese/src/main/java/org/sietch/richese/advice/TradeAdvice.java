package org.sietch.richese.advice;

import java.util.List;
import java.util.Optional;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.cards.Cards;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.prompt.Draft;

/** Richese as a seller. Bots bid on its lots as on any other. */
final class TradeAdvice {
    /** A card worth no more than this is better sold unseen, or given away, than kept. */
    private static final double SPARE = 2.5;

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
                Advice.on("black-market", TradeAdvice::worst),
                Advice.on(
                        "give-card", (counsel, form) -> makingRoom(counsel) ? worst(counsel, form) : Optional.empty()));
    }

    private static Optional<Suggestion> worst(Counsel counsel, Draft form) {
        return Suggestion.bestOption(form, option -> SPARE - CardAdvice.worth(counsel, option));
    }

    private static boolean makingRoom(Counsel counsel) {
        return counsel.table().phase().equals(Phases.CHARITY) && !Cards.hasRoom(counsel.table(), counsel.seat());
    }
}
