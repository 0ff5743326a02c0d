package org.sietch.classic.faction;

import java.util.List;
import org.sietch.api.battle.Troop;
import org.sietch.kernel.Few;

/** What the two factions with elite forces share. */
public final class Elites {
    private Elites() {}

    public static List<Troop> doubled(List<Troop> troops) {
        return Few.from(troops).map(troop -> troop.kind().elite() ? troop.doubled() : troop);
    }
}
