package org.sietch.classic.phase;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sietch.api.content.Faction;
import org.sietch.api.content.ForceKind;
import org.sietch.api.forces.Allowance;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Revival;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;

/** A faction's own revival of forces (REVIVE-2, REVIVE-3). */
final class ForceRevival implements Feature {
    static final String REVIVE = "revive-forces";

    private static final int LIMIT = 3;
    private static final Fact<Allowance.Tally> USED = Fact.of("forces-revived", Allowance.Tally.class, Lifetime.PHASE);

    @Override
    public void declare(Rules rules) {
        rules.rule("force-revival")
                .modify(
                        Revival.ALLOWANCE,
                        Allowance.Step.BASE,
                        (table, seat, none) ->
                                Allowance.of(Faction.of(table, seat).freeRevivals(), LIMIT, Revival.FORCE_PRICE))
                .modify(
                        Revival.ALLOWANCE,
                        Allowance.Step.DENY,
                        (table, seat, allowance) ->
                                table.is(Revival.FREE_DENIED.about(seat)) ? allowance.withFree(0) : allowance)
                .offer(
                        Revival.ACTIONS,
                        (game, seat, same) -> game.is(Revival.STOPPED.about(seat)) ? List.of() : action(game, seat));
    }

    static Allowance.Tally used(Table table, Seat seat) {
        return table.get(USED.about(seat)).orElse(Allowance.Tally.NONE);
    }

    private static List<Action> action(Game game, Seat seat) {
        if (Forces.count(game, seat, Forces.tanks(seat)) == 0) return List.of();
        Allowance allowance = game.query(Revival.ALLOWANCE, seat);
        Allowance.Tally used = used(game, seat);
        int spice = Spice.spendable(game, seat, Purpose.REVIVAL);
        Predicate<Map<ForceKind, Integer>> possible = troops -> allowance
                .quote(used, troops)
                .filter(quote -> quote.price() <= spice)
                .isPresent();
        Map<ForceKind, Integer> most = new LinkedHashMap<>();
        for (ForceKind kind : Faction.of(game, seat).forces())
            most.put(kind, largest(RevivalPhase.revivable(game, kind), count -> possible.test(Map.of(kind, count))));
        // Kinds may differ in price, so one form takes as many as are possible in any mix. The rest can follow.
        int total = most.size() == 1
                ? Forces.total(most)
                : largest(Forces.total(most), count -> mixes(most, count).allMatch(possible));
        return Action.when(
                total > 0,
                () -> Action.of(REVIVE)
                        .field(
                                Forces.TROOPS,
                                soFar -> Choice.allocation(most.keySet(), kind -> most.getOrDefault(kind, 0), 1, total))
                        .priced(answer -> allowance
                                .quote(used, answer.get(Forces.TROOPS))
                                .orElseThrow()
                                .price())
                        .noting(answer -> notes(allowance, used))
                        .noting(answer -> RevivalPhase.reasons(game, Revival.ALLOWANCE, seat))
                        .then(answer -> revive(game, seat, used, answer.get(Forces.TROOPS))));
    }

    private static List<Text> notes(Allowance allowance, Allowance.Tally used) {
        List<Text> notes = new ArrayList<>();
        notes.add(Text.of("revival.free-left", Math.max(0, allowance.free() - used.free()), allowance.price()));
        if (allowance.elitePrice() != allowance.price())
            notes.add(Text.of("revival.elite-price", allowance.elitePrice()));
        if (allowance.half()) notes.add(Text.of("revival.halved"));
        return notes;
    }

    /** If an advantage behind the terms is cancelled, nothing happens and the seat chooses again. */
    private static void revive(Game game, Seat seat, Allowance.Tally used, Map<ForceKind, Integer> troops) {
        Function<Allowance, Optional<Integer>> price =
                allowance -> allowance.quote(used, troops).map(Allowance.Quote::price);
        Optional<Integer> declared = price.apply(game.query(Revival.ALLOWANCE, seat));
        if (!Revival.declare(game, seat, Forces.describe(troops))) return;
        Allowance allowance = game.contest(Revival.ALLOWANCE, seat, price);
        if (!price.apply(allowance).equals(declared)) return;
        Allowance.Quote quote = allowance.quote(used, troops).orElseThrow();
        game.set(USED.about(seat), quote.after());
        RevivalPhase.complete(game, new Revival.Return(seat, troops, quote.free(), quote.paid(), quote.price()), seat);
    }

    private static int largest(int most, IntPredicate possible) {
        int count = 0;
        while (count < most && possible.test(count + 1)) count++;
        return count;
    }

    /** The dearest mix is one that takes all it can of some kind first. */
    private static Stream<Map<ForceKind, Integer>> mixes(Map<ForceKind, Integer> most, int total) {
        return most.keySet().stream().map(first -> {
            Map<ForceKind, Integer> mix = new LinkedHashMap<>();
            mix.put(first, Math.min(total, most.getOrDefault(first, 0)));
            most.forEach((kind, count) -> mix.putIfAbsent(kind, Math.min(count, total - Forces.total(mix))));
            return mix;
        });
    }
}
