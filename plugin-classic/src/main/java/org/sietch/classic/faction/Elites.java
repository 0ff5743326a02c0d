package org.sietch.classic.faction;

import java.util.List;
import org.sietch.api.battle.Troop;

/** What the two factions with elite forces share. */
public final class Elites {
    private Elites() {}

    public static List<Troop> doubled(List<Troop> troops) {
        return troops.stream()
                .map(troop -> troop.kind().elite() ? troop.doubled() : troop)
                .toList();
    }
}
