package org.sietch.classic.phase.bidding;

import java.util.List;
import java.util.Optional;
import org.sietch.api.bidding.Auctions;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Prompt;
import org.sietch.kernel.prompt.Routine;

/** The standing orders that pass turns to bid. Neither asks what the seat can afford, or a prompt pass would tell. */
final class BiddingOrders implements Feature {
    /** The seats that have passed on the lot that is up. */
    static final Fact<List<Seat>> PASSED = Fact.listOf("passed-on-lot", Seat.class, Lifetime.PHASE);

    private static final int HIGHEST_LIMIT = 99;

    @Override
    public void declare(Rules rules) {
        rules.register(
                Routine.ALL,
                new Routine(
                        "pass-above",
                        false,
                        Choice.number(0, HIGHEST_LIMIT),
                        (known, seat, prompt, limit) -> passIf(Auctions.minimum(known) > limit, prompt)));
        rules.register(
                Routine.ALL,
                new Routine(
                        "stay-out",
                        true,
                        null,
                        (known, seat, prompt, limit) ->
                                passIf(known.list(PASSED).contains(seat), prompt)));
    }

    private static Optional<Draft> passIf(boolean ordered, Prompt prompt) {
        return ordered && Auctions.isTurnToBid(prompt) ? prompt.action(Action.PASS) : Optional.empty();
    }
}
