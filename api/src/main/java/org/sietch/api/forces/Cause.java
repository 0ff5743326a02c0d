package org.sietch.api.forces;

import org.sietch.kernel.Named;
import org.sietch.kernel.Text;

/** Why forces are lost. Its name is the text {@code cause.ID}. */
public record Cause(String id) implements Named {
    /** The storm. */
    public static final Cause STORM = new Cause("storm");

    /** A worm. */
    public static final Cause WORM = new Cause("worm");

    /** A defeat, or what a winner dialed. */
    public static final Cause BATTLE = new Cause("battle");

    /** A Lasgun and a Shield. */
    public static final Cause EXPLOSION = new Cause("explosion");

    @Override
    public Text text() {
        return Text.ref("cause", id);
    }
}
