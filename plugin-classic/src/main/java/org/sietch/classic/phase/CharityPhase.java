package org.sietch.classic.phase;

import java.util.List;
import java.util.Optional;
import org.sietch.api.spice.Charity;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Prompt;
import org.sietch.kernel.prompt.Routine;

/** Phase 3. Spice is private, so everyone is asked (CHARITY-2). */
public final class CharityPhase implements Feature {
    private static final int FLOOR = 2;
    private static final String CLAIM = "claim-charity";
    private static final Text ASK = Text.of("charity.ask");

    @Override
    public void declare(Rules rules) {
        rules.register(Routine.ALL, new Routine("charity", true, null, CharityPhase::claimOrPass));
        rules.phase(Phases.CHARITY, game -> {
            if (Charity.worth(game, 1) == 0) return;
            game.fire(Charity.OPENS, game.turn());
            List<Seat> seats = Few.from(game.seats()).filter(seat -> !game.is(Charity.TAKEN.about(seat)));
            game.askAll(
                    seats,
                    ASK,
                    seat -> Action.orPass(Action.when(
                            Spice.of(game, seat) < FLOOR, () -> Action.of(CLAIM).then(answer -> claim(game, seat)))));
        });
    }

    private static Optional<Draft> claimOrPass(Table known, Seat seat, Prompt prompt, int limit) {
        return prompt.title().equals(ASK)
                ? prompt.action(CLAIM).or(() -> prompt.action(Action.PASS))
                : Optional.empty();
    }

    private static void claim(Game game, Seat seat) {
        int amount = Charity.worth(game, FLOOR - Spice.of(game, seat));
        game.disclose(Audience.ALL, amount);
        game.tell("charity.claimed", seat, amount);
        Charity.give(game, seat, amount);
    }
}
