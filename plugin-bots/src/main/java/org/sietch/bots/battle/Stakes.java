package org.sietch.bots.battle;

import java.util.ArrayList;
import java.util.List;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Dial;
import org.sietch.api.battle.Side;
import org.sietch.api.battle.Troop;
import org.sietch.bots.judgement.Mind;
import org.sietch.bots.judgement.Standing;
import org.sietch.bots.judgement.Survey;
import org.sietch.bots.level.Weight;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;

/** What a side stands to win in a battle, and what dialing costs it. */
final class Stakes {
    private final double holding;
    private final double denial;
    private final double survivor;
    private final double spiceWorth;
    private final int forces;
    private final double bare;

    Stakes(Mind mind, Side side, int spice) {
        Table table = mind.table();
        Survey survey = mind.survey();
        Seat dialer = side.dialer(table);

        holding = Standing.stake(mind, side);
        denial = mind.weight(Standing.isDecisive(mind, side.opponent()) ? Weight.DECISIVE_DENIAL : Weight.DENIAL)
                + 3
                        * mind.weight(Weight.RIVAL_FORCE)
                        * survey.forces(side.opponent().seat(), side.territory());
        survivor = mind.isLastTurn() ? 0.05 : mind.weight(Weight.SURVIVOR);
        spiceWorth = mind.weight(Weight.SUPPORT_PRICE) * mind.spiceWorth(spice);
        int count = 0;
        int unsupported = 0;
        for (Troop troop : table.query(Battles.TROOPS, side)) {
            count += troop.count();
            unsupported += troop.count() * troop.unsupported();
        }
        // A marker's forces are known only to their owner.
        forces = count > 0 ? count : (int) Math.round(survey.strength(dialer, side.territory()));
        bare = count > 0 ? unsupported : 2 * survey.dial(dialer, side.territory(), 0);
    }

    Duel.Wager wager(Dial dial) {
        double left = bare == 0 ? 0 : Math.max(0, forces * (1 - (dial.halves() - dial.spice()) / bare));
        return new Duel.Wager(dial, denial + (left >= 0.75 ? holding : 0) + survivor * left, spiceWorth * dial.spice());
    }

    /** For each strength, only the cheapest dial and the one that loses fewest forces. */
    List<Duel.Wager> wagers(List<Dial> dials) {
        List<Duel.Wager> wagers = new ArrayList<>();
        for (int i = 0; i < dials.size(); i++) {
            boolean between = i > 0
                    && i + 1 < dials.size()
                    && dials.get(i - 1).halves() == dials.get(i + 1).halves();
            if (!between) wagers.add(wager(dials.get(i)));
        }
        return wagers;
    }

    /** The dials that some spice would allow, up to a strength. */
    List<Dial> dials(int most, int step, int spice) {
        List<Dial> dials = new ArrayList<>();
        for (int halves = 0; halves <= most; halves += step) {
            int least = Math.max(0, halves - (int) bare);
            int full = most > bare ? Math.min(spice, halves / 2) : 0;
            dials.add(new Dial(halves, least));
            if (full > least) dials.add(new Dial(halves, full));
        }
        return dials;
    }
}
