package org.sietch.classic.phase;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.sietch.api.content.Faction;
import org.sietch.api.content.ForceKind;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Leaders;
import org.sietch.api.forces.Revival;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Allocation;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Option;

/** Phase 5: everyone revives at the same time. */
public final class RevivalPhase implements Feature, Revival {
    private static final int LIMIT = 3;
    private static final Fact<Integer> REVIVED = Fact.of("forces-revived", Integer.class, Lifetime.PHASE);
    private static final Fact<Boolean> LEADER_REVIVED = Fact.flag("leader-revived", Lifetime.PHASE);
    private static final Fact<Boolean> ELITE_REVIVED = Fact.flag("elite-revived", Lifetime.TURN);

    @Override
    public void declare(Rules rules) {
        rules.phase(Phases.REVIVAL, RevivalPhase::play);
        rules.provide(Revival.class, this);
        rules.rule("revival")
                .modify(
                        ALLOWANCE,
                        Stage.BASE,
                        (table, seat, none) ->
                                new Allowance(Faction.of(table, seat).freeRevivals(), LIMIT, true, FORCE_PRICE))
                .modify(
                        ALLOWANCE,
                        Stage.OVERRIDE,
                        (table, seat, allowance) ->
                                table.is(FREE_DENIED.about(seat)) ? allowance.withFree(0) : allowance)
                .modify(TAKES_PART, Stage.BASE, (table, seat, none) -> Revival.hasDead(table, seat))
                .offer(ACTIONS, (game, seat, same) -> forces(game, seat))
                .offer(ACTIONS, (game, seat, same) -> leader(game, seat));
    }

    @Override
    public int revivable(Table table, Seat seat) {
        return Faction.of(table, seat).forces().stream()
                .mapToInt(kind -> revivable(table, kind))
                .sum();
    }

    @Override
    public Allocation<ForceKind> choice(Table table, Seat seat, int min, int max) {
        return Choice.allocation(Faction.of(table, seat).forces(), kind -> revivable(table, kind), min, max);
    }

    @Override
    public void revive(Game game, Seat seat, Map<ForceKind, Integer> troops) {
        troops.forEach((kind, count) -> {
            game.transfer(kind.id(), count, Forces.tanks(seat), game.query(Forces.HOME, kind));
            if (kind.elite()) game.set(ELITE_REVIVED.about(seat), true);
        });
        game.tell("revival.forces", seat, Forces.describe(troops));
    }

    private static void play(Game game) {
        game.fire(OPENS, Phases.REVIVAL);
        Table known = game.seenBy(null);
        List<Seat> waiting = new ArrayList<>(game.seats().stream()
                .filter(seat -> known.query(TAKES_PART, seat))
                .toList());
        game.atRest().untilReady(() -> List.copyOf(waiting), Text.of("revival.ask"), seat -> {
            List<Action> actions = new ArrayList<>(game.offers(ACTIONS, seat, seat));
            actions.add(Action.of("done").then(answer -> waiting.remove(seat)));
            return actions;
        });
    }

    private List<Action> forces(Game game, Seat seat) {
        Allowance allowance = game.query(ALLOWANCE, seat);
        int used = game.get(REVIVED.about(seat)).orElse(0);
        int spice = Spice.spendable(game, seat, Purpose.OTHER);
        int most = (int) IntStream.rangeClosed(1, revivable(game, seat))
                .takeWhile(count -> allowance.cost(used, count).orElse(Integer.MAX_VALUE) <= spice)
                .count();
        return Action.when(
                most > 0,
                () -> Action.of("revive-forces")
                        .field(Forces.TROOPS, soFar -> choice(game, seat, 1, most))
                        .priced(answer -> allowance
                                .cost(used, Forces.total(answer.get(Forces.TROOPS)))
                                .orElseThrow())
                        .noting(answer -> List.of(
                                Text.of("revival.free-left", Math.max(0, allowance.free() - used), allowance.price())))
                        .then(answer -> reviveOwn(game, seat, used, answer.get(Forces.TROOPS))));
    }

    /** If the advantage behind the price is cancelled, nothing happens and the seat chooses again. */
    private void reviveOwn(Game game, Seat seat, int used, Map<ForceKind, Integer> troops) {
        Function<Allowance, OptionalInt> cost = allowance -> allowance.cost(used, Forces.total(troops));
        OptionalInt declared = cost.apply(game.query(ALLOWANCE, seat));
        if (!cost.apply(game.contest(ALLOWANCE, seat, cost)).equals(declared)) return;
        game.set(REVIVED.about(seat), used + Forces.total(troops));
        revive(game, seat, troops);
        pay(game, seat, declared.orElseThrow());
    }

    private static List<Action> leader(Game game, Seat seat) {
        if (game.is(LEADER_REVIVED.about(seat))) return List.of();
        List<Option<Leader>> options = Leaders.dead(game, seat).stream()
                .map(leader -> Option.of(leader).closedIf(objection(game, leader)))
                .toList();
        return Action.when(
                options.stream().anyMatch(Option::open),
                () -> Action.of("revive-leader")
                        .field(Leaders.LEADER, soFar -> Choice.among(options))
                        .priced(answer -> answer.get(Leaders.LEADER).strength())
                        .then(answer -> {
                            game.set(LEADER_REVIVED.about(seat), true);
                            Leaders.of(game).revive(game, answer.get(Leaders.LEADER));
                            pay(game, seat, answer.get(Leaders.LEADER).strength());
                        }));
    }

    /** REVIVE-5 to REVIVE-7. */
    private static Optional<Text> objection(Table table, Leader dead) {
        Leaders leaders = Leaders.of(table);
        int lowest = Leaders.ofFaction(table, dead.faction()).stream()
                .filter(leader -> !leader.companion()
                        && !leader.has(Leader.OUTSIDE_CYCLE)
                        && Leaders.holder(table, leader).equals(dead.faction()))
                .mapToInt(leader -> leaders.deaths(table, leader))
                .min()
                .orElse(0);
        if (!dead.has(Leader.OUTSIDE_CYCLE) && leaders.deaths(table, dead) > lowest)
            return Optional.of(Text.of("closed.death-count"));
        return dead.strength() > Spice.spendable(table, dead.faction(), Purpose.OTHER)
                ? Optional.of(Text.of("closed.price", dead.strength()))
                : Optional.empty();
    }

    private static void pay(Game game, Seat seat, int price) {
        if (price == 0) return;
        Spice.spend(game, seat, price);
        game.tell("spice.pays", seat, price);
    }

    private static int revivable(Table table, ForceKind kind) {
        int dead = table.count(Forces.tanks(kind.owner()), kind.id());
        return kind.elite() ? Math.min(dead, table.is(ELITE_REVIVED.about(kind.owner())) ? 0 : 1) : dead;
    }
}
