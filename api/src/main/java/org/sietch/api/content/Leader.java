package org.sietch.api.content;

import java.util.List;
import org.sietch.kernel.Few;
import org.sietch.kernel.Named;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Registry;
import org.sietch.kernel.plugin.Omittable;

/**
 * A leader as printed.
 *
 * @param companion it joins a plan beside a leader, and has no traitor card
 */
public record Leader(
        String id,
        String name,
        Seat faction,
        int strength,
        @Omittable boolean companion,
        @Omittable List<String> traits)
        implements Named {
    /** The leaders of this game. */
    public static final Registry<Leader> ALL = Registry.of("leader", Leader::id);

    /** The type of the discs. */
    public static final String TYPE = "leader";

    /** The type of the traitor cards. */
    public static final String TRAITOR_TYPE = "traitor";

    /** Trait: it is in the Advanced game only. */
    public static final String ADVANCED_ONLY = "advanced-only";

    /** Trait: it can always be revived, and never holds up the others (REVIVE-5). */
    public static final String OUTSIDE_CYCLE = "outside-cycle";

    /** Trait: no other faction can ever hold it. */
    public static final String LOYAL = "loyal";

    /** Trait: it starts in nobody's pool, has no traitor card, is never adopted, and changes hands only in the open. */
    public static final String FOR_HIRE = "for-hire";

    /** Traits may be left out. */
    public Leader {
        traits = traits == null ? Few.of() : Few.from(traits);
    }

    /** The leader on a disc or a traitor card. */
    public static Leader of(Table table, Piece piece) {
        return table.lookup(ALL, piece.id());
    }

    /** Its disc. */
    public Piece piece() {
        return new Piece(TYPE, id);
    }

    /** Whether it has a trait. */
    public boolean has(String trait) {
        return traits.contains(trait);
    }

    /** Whether a card for it is in the traitor deck. */
    public boolean hasTraitorCard() {
        return !companion && !has(FOR_HIRE);
    }

    /** The traitor card that names it. */
    public Piece traitorCard() {
        return new Piece(TRAITOR_TYPE, id);
    }

    @Override
    public Text text() {
        return piece().text();
    }
}
