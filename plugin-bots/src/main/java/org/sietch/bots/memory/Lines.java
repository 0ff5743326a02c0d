package org.sietch.bots.memory;

import java.util.ArrayList;
import java.util.List;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;

/** Reads the arguments of lines. */
final class Lines {
    private Lines() {}

    /** The position among some seats of the one with an id. A stranger gets the position after the last. */
    static int index(List<Seat> seats, String id) {
        int index = 0;
        while (index < seats.size() && !seats.get(index).id().equals(id)) index++;
        return index;
    }

    static int number(Text text) {
        return text.kind().equals(Text.NUMBER) ? Integer.parseInt(text.id()) : 0;
    }

    /** The ids of all things of a kind that a text mentions, at any depth. */
    static List<String> mentioned(Text text, String kind) {
        List<String> ids = new ArrayList<>();
        collect(text, kind, ids);
        return ids;
    }

    /** The spice in the words for a battle plan. */
    static int support(Text plan) {
        return switch (plan.id()) {
            case "battle.plan-boosted" ->
                support(plan.args().get(0)) + number(plan.args().get(1));
            case "battle.plan-with-spice" -> number(plan.args().get(2));
            default -> 0;
        };
    }

    private static void collect(Text text, String kind, List<String> ids) {
        if (text.kind().equals(kind)) ids.add(text.id());
        for (Text arg : text.args()) collect(arg, kind, ids);
    }
}
