package org.sietch.api.battle;

import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Named;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;

/**
 * Another seat that pays for a side's support. Only the two of them ever know of it.
 *
 * @param spice the most it will pay until the plan is sealed, and then what it does pay
 */
public record Sponsor(Seat seat, int spice) {
    /** Kept about the side that is helped. */
    public static final Fact<Sponsor> STANDING = Fact.of("sponsor", Sponsor.class, Battles.LIFETIME);

    /** Puts spice behind a side, known to the two seats alone. */
    public static void stand(Game game, Side side, Seat sponsor, int spice) {
        game.set(STANDING.about(side), new Sponsor(sponsor, spice), Audience.of(side.seat(), sponsor));
    }

    /** The spice that stands behind a side or its seat. */
    public static int spice(Table table, Named side) {
        return table.get(STANDING.about(side)).map(Sponsor::spice).orElse(0);
    }

    /** What is left of some support once the bank has paid its part. */
    public static int unsubsidized(Table table, Side side, int support) {
        return support == 0 ? 0 : Math.max(0, support - table.query(Battles.SUBSIDY, side));
    }

    /** The support of a sealed plan that the side, or the bank for it, pays. */
    public static int ownShare(Table table, Side side) {
        return Plan.of(table, side).dial().spice() - spice(table, side);
    }
}
