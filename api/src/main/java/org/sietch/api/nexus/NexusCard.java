package org.sietch.api.nexus;

import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Registry;

/**
 * A Nexus card as printed. Each one that is registered is shuffled into the deck; {@link NexusEffect} gives it effects.
 *
 * @param id the id of its faction
 * @param cunning the first rule of that panel, as are the next two
 */
public record NexusCard(String id, String name, String cunning, String betrayal, String secretAlly) {
    /** The Nexus cards of this game. */
    public static final Registry<NexusCard> ALL = Registry.of("Nexus card", NexusCard::id);

    /** Its one copy. */
    public Piece piece() {
        return new Piece(NexusCards.TYPE, id);
    }

    /** The first rule of a panel. */
    public String rule(NexusCards.Panel panel) {
        return switch (panel) {
            case CUNNING -> cunning;
            case BETRAYAL -> betrayal;
            case SECRET_ALLY -> secretAlly;
        };
    }
}
