package org.sietch.api.forces;

import java.util.List;
import java.util.Optional;
import org.sietch.api.cards.Holding;
import org.sietch.api.content.Leader;
import org.sietch.api.display.Display;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Query;

/**
 * Leaders with the trait {@link Leader#FOR_HIRE}. One starts set aside, serves whoever a rule hands it to, and is set aside
 * again after one battle.
 */
public interface Hirelings {
    /** How long an unused one stays. */
    enum Term {
        /** Until it fights, or another rule takes it. */
        KEPT,
        /** Until the turn ends, at the latest. */
        THIS_TURN
    }

    /** Whether a seat's own advantage may take the leader on this disc, if it is alive and no captive. */
    Query<Holding, Boolean> MAY_CLAIM = Query.about("may-claim-hireling", Holding::seat, true);

    /** The implementation in this game. */
    static Hirelings of(Table table) {
        return table.use(Hirelings.class);
    }

    /** Declares such leaders, of which another faction may bring some too. Each exists once. */
    static Feature shared(List<Leader> leaders) {
        return rules -> {
            String aside = Leaders.ASIDE.kind();
            rules.once(aside, first -> first.register(Display.PILES, new Display.Pile(aside, Leaders.ASIDE)));
            leaders.forEach(
                    leader -> rules.once(Leader.TYPE + "." + leader.id(), first -> first.register(Leader.ALL, leader)));
        };
    }

    /** Who has one alive, as a captive or not. */
    static Optional<Seat> holder(Table table, Leader leader) {
        return Few.from(table.seats()).first(seat -> table.holds(Leaders.held(seat), leader.piece()));
    }

    /** Whether a seat's own advantage may take one now. */
    static boolean claimable(Table table, Leader leader, Seat seat) {
        boolean free = Leaders.isAside(table, leader)
                || table.query(Leaders.EMPLOYER, leader).isPresent();
        return free && table.query(MAY_CLAIM, new Holding(seat, leader.piece()));
    }

    /** Hands one to a seat from wherever it is, even from the Tanks or captivity. This is no revival. */
    void hand(Game game, Leader leader, Seat seat, Term term);
}
