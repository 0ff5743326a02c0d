package org.sietch.classic.phase.bidding;

import java.util.Optional;
import org.sietch.api.bidding.Auctions;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Prompt;
import org.sietch.kernel.prompt.Routine;

/** The standing order to pass once a card would cost more than some price. */
final class PriceLimit {
    private static final int HIGHEST = 99;

    static final Routine ROUTINE = new Routine("pass-above", false, Choice.number(0, HIGHEST), PriceLimit::answer);

    private PriceLimit() {}

    /** It never asks what the seat can afford, or a prompt pass would tell. */
    private static Optional<Draft> answer(Table known, Seat seat, Prompt prompt, int limit) {
        return Auctions.isTurnToBid(prompt) && Auctions.minimum(known) > limit
                ? prompt.action(Action.PASS)
                : Optional.empty();
    }
}
