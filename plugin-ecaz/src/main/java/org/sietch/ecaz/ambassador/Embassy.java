package org.sietch.ecaz.ambassador;

import java.util.ArrayList;
import java.util.List;
import org.sietch.api.forces.Hirelings;
import org.sietch.api.turn.Alliances;
import org.sietch.ecaz.Ecaz;
import org.sietch.ecaz.leader.Duke;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.prompt.Action;

/** The Ecaz Ambassador: Duke Vidal, or an alliance with the entrant (ECAZ-22, ECAZ-23). */
final class Embassy {
    private Embassy() {}

    static void hold(Game game, Seat entrant) {
        boolean unallied = Ecaz.ally(game).isEmpty()
                && Alliances.allyOf(game, entrant).isEmpty()
                && game.query(Alliances.PERMITTED, List.of(Ecaz.SEAT, entrant));
        List<Action> actions = new ArrayList<>(Action.when(
                Duke.withinReach(game),
                () -> Action.of("take-duke").then(answer -> Duke.hand(game, Ecaz.SEAT, Hirelings.Term.KEPT))));
        actions.addAll(Action.when(
                unallied, () -> Action.of("ambassador-alliance").then(answer -> offer(game, entrant))));
        if (!actions.isEmpty()) game.ask(Ecaz.SEAT, Text.of("embassy.ask", entrant), () -> actions);
    }

    private static void offer(Game game, Seat entrant) {
        game.tell("embassy.offers", entrant);
        if (declines(game, entrant, Text.of("embassy.ask-accept"), "accept-embassy")) {
            game.tell("embassy.refused", entrant);
            return;
        }
        Alliances.form(game, Ecaz.SEAT, entrant);
        if (Duke.withinReach(game) && !declines(game, Ecaz.SEAT, Text.of("embassy.ask-lend", entrant), "lend-duke"))
            Duke.hand(game, entrant, Hirelings.Term.THIS_TURN);
    }

    private static boolean declines(Game game, Seat seat, Text title, String type) {
        return game.ask(seat, title, () -> Action.orPass(List.of(Action.of(type))))
                .passed();
    }
}
