package org.sietch.choam.finance;

import java.util.ArrayList;
import java.util.List;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.choam.Choam;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;

/** After a battle led by the Auditor, CHOAM looks into the opponent's hand unless it is paid off (CHOAM-43 to CHOAM-47). */
public final class Auditor implements Feature {
    private static final Piece DISC = new Piece(Leader.TYPE, "auditor");

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("choam.audit", "CHOAM-43").advanced().cancellable();
        power.on(
                Battles.CONCLUDED,
                Battles.Aftermath.INSPECTION,
                (game, result) -> Battle.sideOf(game, Choam.SEAT)
                        .filter(side -> DISC.equals(Plan.of(game, side).lineup().leader()))
                        .ifPresent(side -> audit(game, power, side.opponent().seat())));
    }

    private static void audit(Game game, Power power, Seat audited) {
        if (Battles.unusedCards(game, audited).isEmpty()) return;
        Answer wish =
                game.ask(Choam.SEAT, Text.of("audit.ask", audited), () -> Action.orPass(List.of(Action.of("audit"))));
        if (wish.passed() || !game.invoke(power, Choam.SEAT, Text.of("audit.declared", audited))) return;
        List<Piece> cards = Battles.unusedCards(game, audited);
        int count = Math.min(cards.size(), Leaders.isDead(game, Leader.of(game, DISC)) ? 1 : 2);
        if (count == 0) return;
        Answer reply = game.ask(
                audited,
                Text.of("audit.ask-pay", count),
                () -> Action.orPass(Action.when(
                        Spice.spendable(game, audited, Purpose.OTHER) >= count,
                        () -> Action.of("pay-auditor").priced(answer -> count))));
        if (reply.passed()) {
            inspect(game, audited, cards, count);
        } else {
            game.transfer(Spice.GOOD, count, Spice.purse(audited), Spice.purse(Choam.SEAT));
            game.tell("audit.paid", audited, count);
        }
    }

    private static void inspect(Game game, Seat audited, List<Piece> cards, int count) {
        List<Piece> seen = new ArrayList<>();
        while (seen.size() < count) seen.add(cards.remove(game.random(cards.size())));
        game.disclose(Choam.ALONE, seen);
        game.tell("audit.made", count, audited);
        game.tell(Choam.ALONE, Text.of("audit.seen", audited, seen));
    }
}
