package org.sietch.bots.judgement;

import org.sietch.api.board.Location;
import org.sietch.kernel.Few;

/**
 * One location, with what the surveying seat has there.
 *
 * <p>An annex is reached through its anchor, in one step more.
 */
final class Spot {
    final Site site;
    final Location at;
    final int sector;
    /** Its place in the chart, or its anchor's. */
    final int index;

    final int extraSteps;
    Few<Army.Camp> camps = Few.of();

    int mine;
    int spice;

    /** By how much the seat misjudges going there, in this decision. */
    double underrated;

    /** How far the forces there may move in the ordinary way, once a search has asked. */
    int range = -1;
    /** What each force there loses by danger and remoteness. The position works it out when it first needs it. */
    double toll = Double.NaN;

    Spot(Site site, Location at, Chart chart) {
        this.site = site;
        this.at = at;
        Location anchor = site.land.anchor();
        sector = (anchor == null ? at : anchor).sector();
        index = chart.index(anchor == null ? at : anchor);
        extraSteps = anchor == null ? 0 : 1;
    }
}
