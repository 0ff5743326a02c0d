package org.sietch.api.content;

import org.sietch.kernel.Named;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Registry;

/**
 * One kind of a faction's forces. Its id is also the good that custody counts.
 *
 * @param count how many the faction has in all
 */
public record ForceKind(String id, Seat owner, int count, boolean elite) implements Named {
    /** The kinds of force in this game. */
    public static final Registry<ForceKind> ALL = Registry.of("force kind", ForceKind::id);

    /** So many of a kind of force or marker, which is named by the texts {@code force.ID} and {@code one-force.ID}. */
    public static Text counted(int count, String id) {
        return Text.of("counted", count, Text.ref(count == 1 ? "one-force" : "force", id));
    }

    @Override
    public Text text() {
        return Text.ref("force", id);
    }
}
