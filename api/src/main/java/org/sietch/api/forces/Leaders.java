package org.sietch.api.forces;

import java.util.List;
import org.sietch.api.board.Territory;
import org.sietch.api.content.Leader;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.prompt.Field;

/** Leader discs and traitor cards. A viewer that has not seen a leader die or change hands takes it to be at home. */
public interface Leaders {
    Place TRAITOR_DECK = new Place("traitor-deck", "");

    /** The territory to which a leader is tied for the rest of the Battle phase. */
    Fact<Territory> FOUGHT_IN = Fact.of("fought-in", Territory.class, Lifetime.PHASE);

    /** A leader has come back from the Tanks. */
    Event<Leader> REVIVED = Event.named("leader-revived");

    Field<Leader> LEADER = Field.named("leader");

    static Leaders of(Table table) {
        return table.use(Leaders.class);
    }

    /** The living leaders that a seat holds, its own or not. */
    static Place held(Seat seat) {
        return Place.of("leaders", seat);
    }

    /** A faction's dead leaders. */
    static Place fallen(Seat faction) {
        return Place.of("fallen", faction);
    }

    static Place traitors(Seat seat) {
        return Place.of("traitors", seat);
    }

    /** A faction's own leaders, companions included. */
    static List<Leader> ofFaction(Table table, Seat faction) {
        return table.all(Leader.ALL).stream()
                .filter(leader -> leader.faction().equals(faction))
                .toList();
    }

    static boolean isDead(Table table, Leader leader) {
        return table.pieces(fallen(leader.faction())).contains(leader.piece());
    }

    static List<Leader> dead(Table table, Seat faction) {
        return table.pieces(fallen(faction)).stream()
                .map(piece -> Leader.of(table, piece))
                .toList();
    }

    static Seat holder(Table table, Leader leader) {
        return table.seats().stream()
                .filter(seat -> table.pieces(held(seat)).contains(leader.piece()))
                .findFirst()
                .orElse(leader.faction());
    }

    static boolean mayFightIn(Table table, Leader leader, Territory territory) {
        return table.get(FOUGHT_IN.about(leader)).orElse(territory).equals(territory);
    }

    /** The leaders that a seat could play in a territory (BATTLE-9), as far as this table knows. */
    static List<Leader> available(Table table, Seat seat, Territory territory) {
        List<Piece> seen = table.pieces(held(seat));
        boolean open = table.exposure(held(seat)) == Exposure.OPEN;
        return table.all(Leader.ALL).stream()
                .filter(leader -> seen.contains(leader.piece())
                        || (!open
                                && leader.faction().equals(seat)
                                && !isDead(table, leader)
                                && holder(table, leader).equals(seat)))
                .filter(leader -> !leader.companion() && mayFightIn(table, leader, territory))
                .toList();
    }

    /** A leader's death count (REVIVE-5), as far as this table knows. */
    int deaths(Table table, Leader leader);

    /** Sends a leader to the Tanks in public. */
    void kill(Game game, Leader leader);

    /** Sends a leader to the Tanks face down, with a death count that only the witnesses know. */
    void killUnseen(Game game, Leader leader, int deaths, Audience witnesses);

    /** Returns a dead leader to its faction in public. */
    void revive(Game game, Leader leader);
}
