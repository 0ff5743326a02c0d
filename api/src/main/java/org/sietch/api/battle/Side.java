package org.sietch.api.battle;

import org.sietch.api.board.Territory;
import org.sietch.kernel.Named;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;

/** One of the two sides of a battle. */
public record Side(Battle battle, Seat seat) implements Named {
    public Side opponent() {
        return battle.side(seat.equals(battle.aggressor()) ? battle.defender() : battle.aggressor());
    }

    public Territory territory() {
        return battle.territory();
    }

    @Override
    public String id() {
        return seat.id();
    }

    @Override
    public Text text() {
        return seat.text();
    }
}
