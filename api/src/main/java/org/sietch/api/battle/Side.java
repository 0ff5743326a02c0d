package org.sietch.api.battle;

import java.util.List;
import org.sietch.api.board.Territory;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Named;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;

/** One of the two sides of a battle. */
public record Side(Battle battle, Seat seat) implements Named {
    /**
     * A side that two allies make up.
     *
     * @param partner the one that does not make the plan
     * @param dialer the one whose forces are dialed
     */
    public record Joint(Seat partner, Seat dialer) {}

    /** Kept about the seat that makes the plan. */
    public static final Fact<Joint> JOINT = Fact.of("joint-side", Joint.class, Battles.LIFETIME);

    /** The seats whose forces fight on this side, its own first. It holds until the battle is over. */
    public List<Seat> members(Table table) {
        return table.get(JOINT.about(seat))
                .map(joint -> Few.of(seat, joint.partner()))
                .orElse(Few.of(seat));
    }

    /** What its members now have in the territory. */
    public List<Stack> forces(Table table) {
        return Few.from(members(table)).flatMap(member -> Few.from(Forces.in(table, member, territory())));
    }

    /** This side with another seat in the place of its own, so that a query meets that seat's powers. */
    public Side as(Seat other) {
        Seat foe = opponent().seat;
        return (seat.equals(battle.aggressor())
                        ? new Battle(territory(), other, foe)
                        : new Battle(territory(), foe, other))
                .side(other);
    }

    /** The seat whose forces make up the dial. */
    public Seat dialer(Table table) {
        return table.get(JOINT.about(seat)).map(Joint::dialer).orElse(seat);
    }

    /** The other side of its battle. */
    public Side opponent() {
        return battle.side(seat.equals(battle.aggressor()) ? battle.defender() : battle.aggressor());
    }

    /** Where it fights. */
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
