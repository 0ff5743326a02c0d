package org.sietch.api.nexus;

import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.prompt.WindowKind;

/** Where the Nexus cards lie. Any bundle may give a card a {@link NexusEffect}; without the module none applies. */
public final class NexusCards {
    /** The id of the module. */
    public static final String MODULE = "nexus";

    /** The type of the pieces. */
    public static final String TYPE = "nexus-card";

    /** The Nexus deck. */
    public static final Place DECK = new Place("nexus-deck", "");

    /** Where used cards lie face up. */
    public static final Place DISCARD = new Place("nexus-discard", "");

    /** These windows always wait for answers. Their topic is the id of the effect's power. */
    public static final WindowKind WINDOW = new WindowKind("nexus", false);

    /** The three panels of a card, of which one applies (NEXUS-14). */
    public enum Panel {
        /** The holder is the card's faction. */
        CUNNING,
        /** Another seat is the card's faction. */
        BETRAYAL,
        /** The card's faction is not in the game. */
        SECRET_ALLY;

        /** A card's id is the id of its faction. */
        public static Panel of(Setup setup, String card, Seat holder) {
            if (holder.id().equals(card)) return CUNNING;
            boolean seated = Few.from(setup.players())
                    .anyMatch(player -> player.seat().id().equals(card));
            return seated ? BETRAYAL : SECRET_ALLY;
        }
    }

    private NexusCards() {}

    /** Whether a game has the module. */
    public static boolean inPlay(Setup setup) {
        return setup.modules().contains(MODULE);
    }

    /** Where a seat's one card lies. */
    public static Place held(Seat seat) {
        return Place.of("nexus-held", seat);
    }

    /** Whether a seat has some card, which everyone knows. */
    public static boolean isHolder(Table table, Seat seat) {
        return inPlay(table.setup()) && table.size(held(seat)) > 0;
    }
}
