package org.sietch.api.nexus;

import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.prompt.WindowKind;

/** Where the Nexus cards lie. Any bundle may give a card a {@link NexusEffect}; without the module none applies. */
public final class NexusCards {
    public static final String MODULE = "nexus";
    public static final String TYPE = "nexus-card";
    public static final Place DECK = new Place("nexus-deck", "");
    public static final Place DISCARD = new Place("nexus-discard", "");

    /** These windows always wait for answers. Their topic is the id of the effect's power. */
    public static final WindowKind WINDOW = new WindowKind("nexus", false);

    /** The three panels of a card, of which one applies (NEXUS-14). */
    public enum Panel {
        CUNNING,
        BETRAYAL,
        SECRET_ALLY;

        /** A card's id is the id of its faction. */
        public static Panel of(Setup setup, String card, Seat holder) {
            if (holder.id().equals(card)) return CUNNING;
            return setup.seats().contains(new Seat(card)) ? BETRAYAL : SECRET_ALLY;
        }
    }

    private NexusCards() {}

    public static boolean inPlay(Setup setup) {
        return setup.modules().contains(MODULE);
    }

    public static Place held(Seat seat) {
        return Place.of("nexus-held", seat);
    }

    /** Whether a seat has some card, which everyone knows. */
    public static boolean isHolder(Table table, Seat seat) {
        return inPlay(table.setup()) && table.size(held(seat)) > 0;
    }
}
