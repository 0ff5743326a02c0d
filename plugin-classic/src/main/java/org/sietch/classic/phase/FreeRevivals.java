package org.sietch.classic.phase;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.sietch.api.content.Faction;
import org.sietch.api.content.ForceKind;
import org.sietch.api.forces.Allowance;
import org.sietch.api.forces.Leaders;
import org.sietch.api.forces.Revival;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Routine;

/** The standing orders that take a faction's free revivals. */
final class FreeRevivals implements Feature {
    @Override
    public void declare(Rules rules) {
        rules.register(
                Routine.ALL, routine("free-revivals", true, (known, seat) -> !known.query(Revival.TAKES_PART, seat)));
        rules.register(Routine.ALL, routine("free-revivals-only", false, (known, seat) -> !mayBeAsked(known, seat)));
    }

    /** A private request for a leader keeps the last seat from finishing, so an order that finished would show it. */
    private static boolean mayBeAsked(Table known, Seat seat) {
        return known.query(Revival.FINISHES_LAST, seat)
                && Few.from(known.seats()).anyMatch(any -> known.size(Leaders.fallen(any)) > 0);
    }

    private static Routine routine(String id, boolean usual, BiPredicate<Table, Seat> finishes) {
        return new Routine(id, usual, null, (known, seat, prompt, limit) -> {
            if (!prompt.title().equals(RevivalPhase.ASK)) return Optional.empty();
            Map<String, Integer> free = free(known, seat);
            return prompt.action(ForceRevival.REVIVE)
                    .filter(form -> !free.isEmpty())
                    .map(form -> form.with(free))
                    .or(() -> prompt.action(RevivalPhase.DONE).filter(done -> finishes.test(known, seat)));
        });
    }

    /** Elites come first, as they are worth most. */
    private static Map<String, Integer> free(Table known, Seat seat) {
        Allowance allowance = known.query(Revival.ALLOWANCE, seat);
        Allowance.Tally used = ForceRevival.used(known, seat);
        int left = Math.min(allowance.free() - used.free(), allowance.limit() - used.revived());
        List<ForceKind> kinds = new ArrayList<>(Faction.of(known, seat).forces());
        kinds.removeIf(kind -> kind.elite() && !allowance.eliteFree());
        kinds.sort(Comparator.comparing(kind -> !kind.elite()));
        Map<String, Integer> troops = new LinkedHashMap<>();
        for (ForceKind kind : kinds) {
            int count = Math.min(left, RevivalPhase.revivable(known, kind));
            if (count <= 0) continue;
            troops.put(kind.id(), count);
            left -= count;
        }
        return troops;
    }
}
