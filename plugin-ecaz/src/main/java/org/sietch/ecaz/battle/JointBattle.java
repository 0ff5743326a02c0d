package org.sietch.ecaz.battle;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Side;
import org.sietch.api.board.Territory;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Handbook;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Faction;
import org.sietch.api.content.ForceKind;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Leaders;
import org.sietch.api.forces.Stack;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Sequence;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** Ecaz and its ally fight as one side where both have fighters (ECAZ-32 to ECAZ-38, WORLD-45). */
final class JointBattle implements Feature {
    private static final String NAME_LEAD = "name-lead";
    private static final Field<Seat> LEAD = Field.named("lead");

    /** Kept about the lead: the Ecaz forces that join the dial. It is absent if Occupy was cancelled. */
    private static final Fact<Integer> ADDED = Fact.of("ecaz-forces-added", Integer.class, Battles.LIFETIME);

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("ecaz.joint-battle", "ECAZ-34").cancellable();
        Seat ecaz = power.holder();
        power.on(
                Battles.FORMING,
                (game, battle) -> Alliances.allyOf(game, ecaz)
                        .filter(ally -> battle.wouldInvolve(game, ecaz) && battle.wouldInvolve(game, ally))
                        .ifPresent(ally -> join(
                                game, power, ally, battle.friendOf(game, ecaz).orElseThrow())));
        rules.openPower("ecaz.joint-half", "ECAZ-34")
                .modify(
                        Battles.DIALED,
                        (table, side, halves) ->
                                halves + 2 * table.get(ADDED.about(side)).orElse(0));
        rules.rule("joint-side")
                .modify(
                        Battles.POOL,
                        Stage.OVERRIDE,
                        (table, side, own) -> table.get(ADDED.about(side)).isEmpty()
                                ? own
                                : plus(
                                        own,
                                        table.query(
                                                Battles.POOL,
                                                side.as(side.members(table).get(1)))))
                .modify(
                        Battles.ALLOCATIONS,
                        (table, side, allocations) -> table.get(ADDED.about(side))
                                .map(added ->
                                        Map.of(Faction.of(table, ecaz).forces().get(0), added))
                                .map(half -> Few.from(allocations).map(dialed -> plus(dialed, half)))
                                .orElse(Few.from(allocations)))
                .extend(
                        Battles.PLAN_NOTES,
                        (table, side) -> Few.from(table.get(ADDED.about(side))
                                .map(added -> Text.of("joint.note", added, side.dialer(table)))));
        rules.register(
                Handbook.ALL,
                new Handbook(
                        "joint-battle",
                        List.of(Advice.on(
                                NAME_LEAD,
                                (counsel, form) -> Suggestion.bestOption(
                                        form, option -> fitness(counsel, new Seat(option.id())))))));
    }

    private static void join(Game game, Power power, Seat ally, Side picked) {
        Seat ecaz = power.holder();
        Seat foe = picked.opponent().seat();
        Seat lead = game.ask(
                        Homeworld.isLow(game, ecaz) ? foe : ecaz,
                        Text.of("joint.ask"),
                        () -> List.of(Action.of(NAME_LEAD).field(LEAD, soFar -> Choice.oneOf(List.of(ecaz, ally)))))
                .get(LEAD);
        Seat partner = lead.equals(ecaz) ? ally : ecaz;
        List<Seat> order = Sequence.of(game).order();
        Territory territory = picked.territory();
        game.set(
                Battle.CURRENT,
                order.indexOf(lead) < order.indexOf(foe)
                        ? new Battle(territory, lead, foe)
                        : new Battle(territory, foe, lead));
        game.tell("joint.led", lead, partner);
        int added = (Stack.total(Forces.in(game, ecaz, territory)) + 1) / 2;
        boolean pooled = game.invoke(power, ecaz, Text.of("joint.pooled", added, ally));
        game.set(Side.JOINT.about(lead), new Side.Joint(partner, pooled ? ally : lead));
        if (pooled) game.set(ADDED.about(lead), added);
    }

    private static Map<ForceKind, Integer> plus(Map<ForceKind, Integer> some, Map<ForceKind, Integer> more) {
        Map<ForceKind, Integer> all = new LinkedHashMap<>(some);
        all.putAll(more);
        return all;
    }

    /** The better leader and the fuller hand should lead, unless it is the opponent that chooses. */
    private static double fitness(Counsel counsel, Seat lead) {
        Table table = counsel.table();
        Territory territory = table.get(Battle.CURRENT).orElseThrow().territory();
        int strength = Leaders.available(table, lead, territory).stream()
                        .mapToInt(Leader::strength)
                        .max()
                        .orElse(0)
                + table.size(Cards.hand(lead));
        return Alliances.side(table, counsel.seat()).contains(lead) ? strength : -strength;
    }
}
