package org.sietch.moritani.leader;

import java.util.Optional;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.board.Board;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Hirelings;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Few;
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
            Leader duke = game.lookup(Leader.ALL, "duke-vidal");
            if (Hirelings.claimable(game, duke, Moritani.SEAT)
                    && !Hirelings.holder(game, duke).equals(Optional.of(Moritani.SEAT))
                    && contested(game, duke) >= STRONGHOLDS
                    && game.invoke(power, Moritani.SEAT, Text.of("duke.claimed")))
                Hirelings.of(game).hand(game, duke, Moritani.SEAT, Hirelings.Term.THIS_TURN);
        });
    }

    private static long contested(Table table, Leader duke) {
        return Few.from(Battles.of(table).due(table, Moritani.SEAT))
                .filter(battle -> !battle.wouldInvolve(table, duke.faction()))
                .map(Battle::territory)
                .filter(territory -> Board.of(table).land(territory).stronghold())
                .distinct()
                .size();
    }
}
