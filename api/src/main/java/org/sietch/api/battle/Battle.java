package org.sietch.api.battle;

import java.util.List;
import java.util.Optional;
import org.sietch.api.board.Territory;
import org.sietch.api.forces.Forces;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;

/** Two factions fighting in a territory. */
public record Battle(Territory territory, Seat aggressor, Seat defender) {
    /** The battle under way, from when it is picked until its aftermath is over. */
    public static final Fact<Battle> CURRENT = Fact.of("battle", Battle.class, Battles.LIFETIME);

    /** The aggressor first. */
    public List<Seat> seats() {
        return Few.of(aggressor, defender);
    }

    /** Both sides, the aggressor's first. */
    public List<Side> sides() {
        return Few.of(side(aggressor), side(defender));
    }

    /** The side of one of its two seats. */
    public Side side(Seat seat) {
        return new Side(this, seat);
    }

    /** Whether a seat's forces would take part if this battle were fought now. It need not be seated. */
    public boolean wouldInvolve(Table table, Seat seat) {
        return seats().contains(seat)
                || (Few.from(seats()).anyMatch(other -> Forces.coexist(table, seat, other))
                        && Forces.occupies(table, seat, territory));
    }

    /** The side of a seat or of its ally, if either is fighting. */
    public Optional<Side> friendOf(Table table, Seat seat) {
        return Few.from(Alliances.side(table, seat)).first(seats()::contains).map(this::side);
    }

    /** A seat's side in the current battle, if it is fighting. */
    public static Optional<Side> sideOf(Table table, Seat seat) {
        Battle battle = table.get(CURRENT).orElse(null);
        return battle != null && (battle.aggressor.equals(seat) || battle.defender.equals(seat))
                ? Optional.of(battle.side(seat))
                : Optional.empty();
    }
}
