package org.sietch.api.battle;

import java.util.List;
import org.sietch.kernel.Few;
import org.sietch.kernel.Text;

/**
 * The numbers in a battle plan.
 *
 * @param halves the strength dialed, in half points
 */
public record Dial(int halves, int spice) {
    private static final List<String> USUAL = Few.times(64, Dial::write);

    /** A strength as players write it, such as 2 or 2.5. It is also its option id. */
    public static String written(int halves) {
        return halves >= 0 && halves < USUAL.size() ? USUAL.get(halves) : write(halves);
    }

    private static String write(int halves) {
        return (halves < 0 ? "-" : "") + Math.abs(halves) / 2 + (halves % 2 == 0 ? "" : ".5");
    }

    /** The same, for a sentence. */
    public static Text text(int halves) {
        return Text.number(written(halves));
    }
}
