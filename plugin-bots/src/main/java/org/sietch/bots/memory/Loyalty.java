package org.sietch.bots.memory;

import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.prompt.Follower;
import org.sietch.kernel.prompt.SeatView;

/** Which leaders are, or are not, in the pay of one rival. Every level remembers this, since most of it was said aloud. */
public final class Loyalty {
    private static final Follower<Treasons> TREASONS =
            Follower.of(Treasons::concerns, (table, viewer) -> new Treasons(table));

    private final Few<String> traitors;
    private final Few<String> loyal;
    private final int cards;

    public Loyalty(SeatView view, Seat rival) {
        Table table = view.table();
        Treasons.Known told = view.follow(TREASONS).about(rival.id());
        traitors = told.traitors
                .concat(Few.from(table.pieces(Leaders.traitors(rival))).map(Piece::id))
                .distinct();
        loyal = told.loyal.concat(
                Few.from(table.pieces(Leaders.traitors(view.seat()))).map(Piece::id));
        cards = table.query(Leaders.KEEPS_TRAITORS, rival) ? table.size(Leaders.traitors(rival)) : 0;
    }

    public boolean isTraitor(Leader leader) {
        return cards > 0 && traitors.contains(leader.id());
    }

    /** How many of the rival's cards might still name a leader. */
    public int doubts(Leader leader) {
        boolean settled = !leader.hasTraitorCard() || loyal.contains(leader.id()) || isTraitor(leader);
        return settled ? 0 : Math.max(0, cards - traitors.size());
    }
}
