package org.sietch.api.forces;

import org.sietch.kernel.Named;
import org.sietch.kernel.Text;

/** Why forces are lost. Its name is the text {@code cause.ID}. */
public record Cause(String id) implements Named {
    public static final Cause STORM = new Cause("storm");
    public static final Cause WORM = new Cause("worm");
    public static final Cause BATTLE = new Cause("battle");
    public static final Cause EXPLOSION = new Cause("explosion");

    @Override
    public Text text() {
        return Text.ref("cause", id);
    }
}
