package org.sietch.api.desert;

import java.util.List;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.forces.Cause;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Query;

/** Spice blows and their worms. Any bundle may register a {@link SpiceCard}, and it is shuffled into the deck. */
public interface Worms {
    /**
     * One worm of the current blow.
     *
     * @param card the id of the spice card that it counts as
     */
    record Worm(String card, Territory territory) {
        /** The same worm in another territory. */
        public Worm at(Territory other) {
            return new Worm(card, other);
        }
    }

    /** The card that a worm counts as when none was drawn for it. */
    String SHAI_HULUD = "shai-hulud";

    /** This blow's worms, in order. */
    Fact<List<Worm>> APPEARED = Fact.listOf("worms", Worm.class, Lifetime.PHASE);

    /** Whether a worm causes a Nexus and can be ridden from where it is. If not, its own bundle sees to both. */
    Query<Worm, Boolean> ORDINARY = Query.named("ordinary-worm", true);

    /** Set for a seat that may ride no worm of any kind for the rest of the turn. */
    Fact<Boolean> GROUNDED = Fact.flag("grounded", Lifetime.TURN);

    /** Set once this blow has a Nexus coming. A reaction to {@link #BEFORE_NEXUS} may still set it. */
    Fact<Boolean> NEXUS_DUE = Fact.flag("nexus-due", Lifetime.PHASE);

    /**
     * A card is about to take effect. It lies on the {@link #pile}, unless it is only {@linkplain #call called}. A guard
     * may void it, and another is then drawn.
     */
    Event<SpiceCard> DRAWN = Event.named("spice-card-drawn");

    /** A territory card's spice is about to be placed. */
    Event<SpiceCard> BLOWING = Event.named("spice-blowing");

    /** How much a territory card places. */
    Query<SpiceCard, Integer> AMOUNT = Query.named("blow-amount", 0);

    /** What a territory card has placed, which is nothing in the storm. */
    record Blow(SpiceCard card, Location at, int amount) {}

    /** A territory card has taken effect. */
    Event<Blow> BLOWN = Event.named("spice-blown");

    /** Any worm has appeared, and has not devoured anything yet. */
    Event<Worm> SURFACED = Event.named("worm-surfaced");

    /** A further worm is about to appear, harmlessly. A guard may place it elsewhere. */
    Event<Worm> EXTRA_WORM = Event.named("extra-worm");

    /** After a blow's territory card. Both moments carry the turn. */
    Event<Integer> BEFORE_NEXUS = Event.named("before-nexus");

    /** The Nexus is over, or there was none. Worms are ridden now. */
    Event<Integer> AFTER_NEXUS = Event.named("after-nexus");

    /** The implementation in this game. */
    static Worms of(Table table) {
        return table.use(Worms.class);
    }

    /** The discard pile of the current blow, or of the first if none has begun. */
    Place pile(Table table);

    /** Play goes on as though Shai-Hulud had been drawn. */
    void call(Game game);

    /** A worm of the current blow appears and devours (BLOW-4). */
    void appear(Game game, Worm worm);

    /** Destroys all spice and forces in a territory. */
    void layWaste(Game game, Territory territory, Cause cause);

    /** The top card of the spice deck, after a reshuffle if it was empty (BLOW-8). */
    Piece topCard(Game game);
}
