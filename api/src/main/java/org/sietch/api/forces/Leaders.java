package org.sietch.api.forces;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sietch.api.board.Territory;
import org.sietch.api.content.Leader;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Query;
import org.sietch.kernel.prompt.Field;

/**
 * Leader discs and traitor cards. Each leader has a <em>home</em>: its own faction, or a seat that has adopted it. A
 * living disc lies with its home or with a captor, and a dead one in its home's Tanks. A viewer that has not seen a
 * leader die or change hands takes it to be at home. A leader for hire is never adopted, and moves only in the open.
 */
public interface Leaders {
    /** The traitor cards that nobody holds. */
    Place TRAITOR_DECK = new Place("traitor-deck", "");

    /** Where a living leader for hire waits while it is in nobody's pool. */
    Place ASIDE = new Place("leaders-aside", "");

    /** The seat that has revived another faction's leader as its own. */
    Fact<Seat> ADOPTED = Fact.of("adopted", Seat.class, Lifetime.GAME);

    /** The territory to which a leader is tied for the rest of the Battle phase. */
    Fact<Territory> FOUGHT_IN = Fact.of("fought-in", Territory.class, Lifetime.PHASE);

    /** A leader has come back from the Tanks. */
    Event<Leader> REVIVED = Event.named("leader-revived");

    /** The seat for which a dead leader is one of its own, by whatever means it revives. Public facts only. */
    Query<Leader, Optional<Seat>> REVIVER = Query.named("reviver", Optional.empty());

    /** The seat that holds a leader for hire by right, and not as its captor. */
    Query<Leader, Optional<Seat>> EMPLOYER = Query.named("employer", Optional.empty());

    /** Whether everyone would see this leader being captured. */
    Query<Leader, Boolean> CONSPICUOUS = Query.named("conspicuous", false);

    /** Whether the traitor cards that a seat holds are traitors. If not, it has another use for them. */
    Query<Seat, Boolean> KEEPS_TRAITORS = Query.perSeat("keeps-traitors", true);

    /** The leader that an action is about. */
    Field<Leader> LEADER = Field.named("leader");

    /** The implementation in this game. */
    static Leaders of(Table table) {
        return table.use(Leaders.class);
    }

    /** The living leaders that a seat holds, its own or not. */
    static Place held(Seat seat) {
        return Place.of("leaders", seat);
    }

    /** The dead leaders whose home is this seat. */
    static Place fallen(Seat home) {
        return Place.of("fallen", home);
    }

    /** A seat's traitor cards, whatever they are to it. */
    static Place traitors(Seat seat) {
        return Place.of("traitors", seat);
    }

    /** The traitor cards that a seat has used up, which lie face up. */
    static Place spent(Seat seat) {
        return Place.of("spent-traitors", seat);
    }

    /** Those of a seat's traitor cards that have not been shown to everyone. How many there are is public. */
    static List<Piece> unrevealed(Table table, Seat seat) {
        List<Piece> cards = new ArrayList<>(table.pieces(traitors(seat)));
        cards.removeAll(table.seenBy(null).pieces(traitors(seat)));
        return cards;
    }

    /** The leader that a traitor card names. Not every one names a leader. */
    static Optional<Leader> onCard(Table table, Piece card) {
        return table.find(Leader.ALL, card.id());
    }

    /** The leaders that are a seat's traitors. */
    static List<Leader> inPayOf(Table table, Seat seat) {
        if (!table.query(KEEPS_TRAITORS, seat)) return Few.of();
        return Few.from(table.pieces(traitors(seat))).flatMap(card -> Few.from(onCard(table, card)));
    }

    /** A faction's own leaders, companions included. */
    static List<Leader> ofFaction(Table table, Seat faction) {
        return table.recall(Rosters.OF_FACTION, faction);
    }

    /** This is public. It may be a faction that is not seated. */
    static Seat home(Table table, Leader leader) {
        return table.get(ADOPTED.about(leader)).orElse(leader.faction());
    }

    /** Whether a leader is in the Tanks, as far as this table knows. */
    static boolean isDead(Table table, Leader leader) {
        return table.holds(fallen(home(table, leader)), leader.piece());
    }

    /** Whether a leader for hire waits in {@link #ASIDE}. */
    static boolean isAside(Table table, Leader leader) {
        return table.holds(ASIDE, leader.piece());
    }

    /** The dead leaders whose home is this seat, as far as this table knows. */
    static List<Leader> dead(Table table, Seat home) {
        return Few.from(table.pieces(fallen(home))).map(piece -> Leader.of(table, piece));
    }

    /** The dead leaders that a seat could revive as its own, the cycle aside. */
    static List<Leader> revivable(Table table, Seat seat) {
        return table.recall(Rosters.REVIVABLE, seat);
    }

    /** For a leader that is dead or set aside, its home. */
    static Seat holder(Table table, Leader leader) {
        Piece disc = leader.piece();
        if (table.holds(held(leader.faction()), disc)) return leader.faction();
        for (Seat seat : table.seats()) {
            if (table.holds(held(seat), disc)) return seat;
        }
        return home(table, leader);
    }

    /** The living leaders that a seat holds, companions included, as far as this table knows. */
    static List<Leader> pool(Table table, Seat seat) {
        return table.recall(Rosters.POOL, seat);
    }

    /** Whether a leader has fought nowhere else in this phase. */
    static boolean mayFightIn(Table table, Leader leader, Territory territory) {
        return table.get(FOUGHT_IN.about(leader)).orElse(territory).equals(territory);
    }

    /** The leaders that a seat could play in a territory (BATTLE-9), as far as this table knows. */
    static List<Leader> available(Table table, Seat seat, Territory territory) {
        return Few.from(pool(table, seat))
                .filter(leader -> !leader.companion() && mayFightIn(table, leader, territory));
    }

    /** A leader's death count (REVIVE-5), as far as this table knows. */
    int deaths(Table table, Leader leader);

    /** Sends a leader to the Tanks in public. */
    void kill(Game game, Leader leader);

    /** Sends a leader to the Tanks face down, with a death count that only the witnesses know. */
    void killUnseen(Game game, Leader leader, int deaths, Audience witnesses);

    /** Returns a dead leader to its faction in public. */
    default void revive(Game game, Leader leader) {
        revive(game, leader, leader.faction());
    }

    /** Revives a leader for a seat, which adopts it unless it is the seat's own or for hire. */
    void revive(Game game, Leader leader, Seat seat);

    /** Puts a leader for hire in a seat's pool, from wherever it is. */
    void hire(Game game, Leader leader, Seat seat);

    /** Sends a living leader home without a word, or sets one for hire aside. */
    void release(Game game, Leader leader);

    /** Gives a seat cards from the top of the traitor deck, as many as it has, and names them to that seat alone. */
    void drawTraitors(Game game, Seat seat, int count);

    /** Shuffles cards from one of a seat's places into the traitor deck. */
    void returnTraitors(Game game, Place from, List<Piece> cards);
}
