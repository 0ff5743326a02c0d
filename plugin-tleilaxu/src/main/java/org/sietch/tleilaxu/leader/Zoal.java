package org.sietch.tleilaxu.leader;

import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.content.Leader;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;

/** Zoal is as strong as the disc that he faces, whoever plays him (TLX-26, TLX-27). */
public final class Zoal implements Feature {
    private static final Piece DISC = new Piece(Leader.TYPE, "zoal");

    @Override
    public void declare(Rules rules) {
        rules.power("tleilaxu.zoal", "TLX-26")
                .influence(
                        Battles.LEADER_STRENGTH,
                        (table, side, strength) ->
                                DISC.equals(Plan.of(table, side).lineup().leader())
                                        ? Plan.of(table, side.opponent())
                                                .lineup()
                                                .disc(table)
                                                .map(Leader::strength)
                                                .orElse(0)
                                        : strength);
    }
}
