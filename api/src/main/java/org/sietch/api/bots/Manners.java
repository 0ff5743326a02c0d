package org.sietch.api.bots;

import java.util.function.BiPredicate;
import org.sietch.kernel.Few;
import org.sietch.kernel.hook.Registry;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.SeatView;

/**
 * What a rule forbids bots of every level, although a person may do it. A bot that follows no advice tests each complete
 * draft against these; advice must keep to them by itself.
 */
public record Manners(String id, BiPredicate<SeatView, Draft> allow) {
    /** The manners of this game. */
    public static final Registry<Manners> ALL = Registry.of("manners", Manners::id);

    /** Whether a bot may send a complete draft. */
    public static boolean allAllow(SeatView view, Draft draft) {
        return Few.from(view.table().all(ALL)).allMatch(manners -> manners.allow.test(view, draft));
    }
}
