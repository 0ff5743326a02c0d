package org.sietch.moritani.leader;

import java.util.Optional;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.board.Board;
import org.sietch.api.forces.DukeVidal;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.moritani.Moritani;

/** The Moritani gain Duke Vidal when they face battles in two strongholds (MOR-28, MOR-29). */
public final class DukeForHire implements Feature {
    private static final int STRONGHOLDS = 2;

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("moritani.duke", "MOR-28").cancellable();
        power.atEndOf(Phases.SHIPMENT, game -> {
            if (DukeVidal.takeable(game)
                    && !DukeVidal.holder(game).equals(Optional.of(Moritani.SEAT))
                    && contested(game) >= STRONGHOLDS
                    && game.invoke(power, Moritani.SEAT, Text.of("duke.claimed")))
                DukeVidal.hand(game, Moritani.SEAT, DukeVidal.Term.THIS_TURN);
        });
    }

    private static long contested(Table table) {
        return Battles.of(table).due(table, Moritani.SEAT).stream()
                .filter(battle -> !battle.wouldInvolve(table, DukeVidal.LEADER.faction()))
                .map(Battle::territory)
                .filter(territory -> Board.of(table).land(territory).stronghold())
                .distinct()
                .count();
    }
}
