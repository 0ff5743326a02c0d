package org.sietch.classic.phase.battle;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Lineup;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.PlanRule;
import org.sietch.api.battle.PlanSpace;
import org.sietch.api.battle.Result;
import org.sietch.api.battle.Side;
import org.sietch.api.board.Board;
import org.sietch.api.board.Territory;
import org.sietch.api.content.ForceKind;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.api.turn.Sequence;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Derived;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** Phase 7: battles are found and fought, one at a time. */
public final class BattlePhase implements Feature, Battles {
    private static final Derived<Seat, List<Battle>> DUE = Derived.of(BattlePhase::findDue);
    private static final Field<Seat> OPPONENT = Field.named("opponent");

    @Override
    public void declare(Rules rules) {
        rules.phase(Phases.BATTLE, this::play);
        rules.provide(Battles.class, this);
        Feature.of(
                        new Strength(),
                        new Commitments(),
                        new Coercer(),
                        new Traitors(),
                        new Weapons(),
                        new WeaponAdvice(),
                        new Resolution(),
                        new SupportPayments(),
                        new PlayedCards())
                .declare(rules);
    }

    @Override
    public List<Battle> due(Table table, Seat seat) {
        return table.recall(DUE, seat);
    }

    private static List<Battle> findDue(Table table, Seat seat) {
        List<Battle> battles = new ArrayList<>();
        for (Territory territory : Forces.everywhere(table, seat)) {
            List<Seat> occupants = Forces.occupants(table, territory);
            if (occupants.size() < 2
                    || !occupants.contains(seat)
                    || Board.of(table).land(territory).haven()) continue;
            for (Seat other : occupants) {
                Battle battle = new Battle(territory, seat, other);
                if (!Alliances.side(table, seat).contains(other) && inContact(table, battle)) battles.add(battle);
            }
        }
        return Few.from(battles);
    }

    @Override
    public PlanSpace plans(Table table, Side side) {
        return table.recall(Planner.PLANS, side);
    }

    @Override
    public Plan sealFirst(Game game, Side side) {
        Planning.seal(game, List.of(side));
        return Plan.of(game, side);
    }

    @Override
    public boolean mayAmend(Table table, Side side, Lineup amended) {
        Lineup sealed = Plan.of(table, side).lineup();
        return Few.from(table.query(PLAN_RULES, side))
                .filter(rule ->
                        rule.rank() != PlanRule.Rank.ANSWER && rule.lineup().test(sealed))
                .allMatch(rule -> rule.lineup().test(amended));
    }

    @Override
    public Text describe(Lineup lineup) {
        return lineup.leader() == null ? Text.of("battle.leaderless") : Text.from(lineup.pieces());
    }

    @Override
    public Map<ForceKind, Integer> dialed(Game game, Side side) {
        return Losses.dialed(game, side);
    }

    @Override
    public Map<ForceKind, Integer> undialed(Game game, Side side) {
        return Losses.undialed(game, side);
    }

    @Override
    public List<Stack> locate(Game game, Side side, Map<ForceKind, Integer> forces) {
        return Losses.locate(game, side, forces);
    }

    private void play(Game game) {
        Sequence.begin(game, game.seats());
        if (aggressor(game).isPresent()) game.fire(Sequence.BEGINS, Text.ref("phase", Phases.BATTLE));
        for (Optional<Seat> next = aggressor(game); next.isPresent(); next = aggressor(game)) {
            Seat seat = next.get();
            game.atRest()
                    .askWhile(
                            () -> aggressor(game).equals(Optional.of(seat)),
                            seat,
                            Text.of("battle.choose"),
                            () -> List.of(choice(game, seat)))
                    .ifPresent(answer ->
                            fight(game, new Battle(answer.get(Forces.TERRITORY), seat, answer.get(OPPONENT))));
        }
    }

    private Optional<Seat> aggressor(Table table) {
        for (Seat seat : Sequence.of(table).order()) {
            if (!due(table, seat).isEmpty()) return Optional.of(seat);
        }
        return Optional.empty();
    }

    private Action choice(Table table, Seat seat) {
        List<Battle> battles = due(table, seat);
        return Action.of("choose-battle")
                .field(Forces.TERRITORY, soFar -> Choice.oneOf(Few.from(battles).map(Battle::territory)))
                .field(
                        OPPONENT,
                        soFar -> Choice.oneOf(Few.from(battles)
                                .filter(battle -> battle.territory().equals(soFar.get(Forces.TERRITORY)))
                                .map(Battle::defender)));
    }

    /** BATTLE-6. */
    private static void fight(Game game, Battle picked) {
        Sequence.change(game, order -> order.actedBy(picked.aggressor()).locked(true));
        game.set(Battle.CURRENT, picked);
        game.tell("battle.begins", picked.aggressor(), picked.defender(), picked.territory());
        game.withoutAnytime(() -> game.fire(FORMING, picked));
        Battle battle = game.get(Battle.CURRENT).orElseThrow();
        game.set(Storm.DIALERS, battle.seats());
        game.fire(PREPARING, battle);
        Planning.seal(game, battle.sides());
        game.withoutAnytime(() -> {
            Planning.reveal(game, battle);
            game.fire(REVEALED, battle);
            Result result = Resolution.resolve(game, battle, Traitors.betrayed(game, battle));
            game.settle();
            game.fire(CONCLUDED, result);
        });
        game.expire(LIFETIME);
        game.settle();
        Sequence.change(game, order -> order.locked(false));
    }

    private static boolean inContact(Table table, Battle battle) {
        List<Stack> theirs = Forces.in(table, battle.defender(), battle.territory());
        return Few.from(Forces.in(table, battle.aggressor(), battle.territory()))
                .anyMatch(one -> Few.from(theirs)
                        .anyMatch(other -> !Board.of(table).separated(one.at(), other.at(), Storm.sector(table))));
    }
}
