package org.sietch.api.desert;

import java.util.List;
import org.sietch.api.board.Territory;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Event;

/** Spice blows and their worms. */
public interface Worms {
    /** Where this blow's worms appeared, in order. Any at all cause a Nexus. */
    Fact<List<Territory>> APPEARED = Fact.listOf("worms", Territory.class, Lifetime.PHASE);

    /** Any worm has appeared in this territory, and has not devoured anything yet. */
    Event<Territory> SURFACED = Event.named("worm-surfaced");

    /** A further worm is about to appear, harmlessly, in this territory. A guard may place it elsewhere. */
    Event<Territory> EXTRA_WORM = Event.named("extra-worm");

    /** After a blow's territory card. Both moments carry the turn. */
    Event<Integer> BEFORE_NEXUS = Event.named("before-nexus");

    Event<Integer> AFTER_NEXUS = Event.named("after-nexus");

    /** A worm of the current blow appears and devours (BLOW-4). */
    void appear(Game game, Territory territory);

    /** The top card of the spice deck, after a reshuffle if it was empty (BLOW-8). */
    Piece topCard(Game game);
}
