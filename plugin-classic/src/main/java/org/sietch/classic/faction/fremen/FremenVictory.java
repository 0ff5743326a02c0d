package org.sietch.classic.faction.fremen;

import java.util.List;
import java.util.stream.Stream;
import org.sietch.api.board.Territory;
import org.sietch.api.content.Faction;
import org.sietch.api.forces.Forces;
import org.sietch.api.turn.Victory;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;

/** The Fremen win a game that nobody has won if they kept the sietches, or if there is no Guild (FRE-11, WIN-6). */
public final class FremenVictory implements Feature {
    /** The trait of the factions that must stay out of Tuek's Sietch. */
    private static final String GREAT_HOUSE = "great-house";

    @Override
    public void declare(Rules rules) {
        Power special = rules.power("fremen.victory", "FRE-11");
        Victory.afterLastTurn(
                special,
                Victory.Rank.SPECIAL,
                table -> keepsTabr(table, special.holder())
                        && occupants(table, "habbanya-sietch").allMatch(special.holder()::equals)
                        && occupants(table, "tueks-sietch")
                                .noneMatch(
                                        seat -> Faction.of(table, seat).traits().contains(GREAT_HOUSE)));
        Victory.afterLastTurn(rules.power("fremen.last-standing", "WIN-6"), Victory.Rank.FALLBACK, table -> true);
    }

    /** An ally that may share territories with the Fremen may share this one. */
    private static boolean keepsTabr(Table table, Seat fremen) {
        List<Seat> there = occupants(table, "sietch-tabr").toList();
        return Few.from(there)
                .allMatch(
                        seat -> seat.equals(fremen) || (there.contains(fremen) && Forces.coexist(table, fremen, seat)));
    }

    private static Stream<Seat> occupants(Table table, String territory) {
        return Forces.occupants(table, new Territory(territory)).stream();
    }
}
