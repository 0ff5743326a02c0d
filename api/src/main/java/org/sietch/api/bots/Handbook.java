package org.sietch.api.bots;

import java.util.List;
import org.sietch.kernel.hook.Registry;

/**
 * One bundle's advice. Several handbooks may advise on the same type of action, beside the bot's own knowledge, and the
 * best suggestion wins.
 */
public record Handbook(String id, List<Advice> advice) {
    /** The handbooks of this game. */
    public static final Registry<Handbook> ALL = Registry.of("handbook", Handbook::id);
}
