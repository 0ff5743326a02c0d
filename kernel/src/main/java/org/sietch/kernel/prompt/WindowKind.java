package org.sietch.kernel.prompt;

import org.sietch.kernel.Named;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Registry;

/**
 * A family of windows that a standing order can pass. Its name is the text {@code window.ID}.
 *
 * @param timed whether it closes at a deadline in rooms with the timed pace
 * @param pass the type of the action that passes it
 */
public record WindowKind(String id, boolean timed, String pass) implements Named {
    public static final Registry<WindowKind> ALL = Registry.of("window kind", WindowKind::id);

    public WindowKind(String id, boolean timed) {
        this(id, timed, Action.PASS);
    }

    @Override
    public Text text() {
        return Text.ref("window", id);
    }
}
