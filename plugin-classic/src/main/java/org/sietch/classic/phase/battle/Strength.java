package org.sietch.classic.phase.battle;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Dial;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Side;
import org.sietch.api.battle.Troop;
import org.sietch.api.content.ForceKind;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Leaders;
import org.sietch.api.forces.Stack;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;

/** What forces are worth, and which of them make up a dial (BATTLE-8, BATTLE-13, BATTLE-14). */
final class Strength implements Feature {
    /** What a side's forces were worth when it sealed its plan, which nothing can change any more. */
    private static final Fact<List<Troop>> FIXED = Fact.listOf("sealed-troops", Troop.class, Battles.LIFETIME);

    @Override
    public void declare(Rules rules) {
        int unsupported = rules.advanced() ? 1 : 2;
        rules.rule("strength")
                .modify(Battles.POOL, Stage.BASE, (table, side, none) -> realForces(table, side))
                .extend(
                        Battles.TROOPS,
                        Battles.Worth.BASE,
                        (table, side) -> Few.from(
                                        table.query(Battles.POOL, side).entrySet())
                                .filter(entry -> entry.getKey().owner().equals(side.seat()))
                                .map(entry -> new Troop(entry.getKey(), entry.getValue(), 2, unsupported)))
                .modify(
                        Battles.TROOPS,
                        Battles.Worth.JOINT,
                        (table, side, own) -> side.dialer(table).equals(side.seat())
                                ? own
                                : table.query(Battles.TROOPS, side.as(side.dialer(table))))
                .extend(Battles.ALLOCATIONS, Stage.BASE, (table, side) -> {
                    Plan plan = Plan.of(table, side);
                    return sparing(
                            table.list(FIXED.about(side)), plan.dial(), Planner.withheld(table, side, plan.lineup()));
                })
                .on(Leaders.REVIVED, Strength::announceLateCompanion)
                .on(Battles.PREPARING, Battles.Preparation.STRENGTH, (game, battle) -> {
                    battle.sides().forEach(side -> game.contest(Battles.COMPANIONS, side));
                    battle.sides().forEach(side -> game.contest(Battles.TROOPS, side.as(side.dialer(game))));
                });
    }

    /** A companion that was dead when the battle began has yet to meet its Karama window (CARD-23). */
    private static void announceLateCompanion(Game game, Leader leader) {
        Battle.sideOf(game, leader.faction())
                .filter(side -> leader.companion() && !Planning.hasSealed(game, side))
                .ifPresent(side -> game.contest(Battles.COMPANIONS, side));
    }

    static void fix(Game game, Side side) {
        game.set(FIXED.about(side), game.query(Battles.TROOPS, side), Audience.of(side.seat()));
    }

    static void disclose(Game game, Side side) {
        game.set(FIXED.about(side), game.list(FIXED.about(side)));
    }

    /** Whether a dial leaves the forces that a lineup needs undialed. */
    static boolean allows(List<Troop> troops, Dial dial, int withheld) {
        return withheld == 0 || !sparing(troops, dial, withheld).isEmpty();
    }

    private static List<Map<ForceKind, Integer>> sparing(List<Troop> troops, Dial dial, int withheld) {
        int most = Few.from(troops).sum(Troop::count) - withheld;
        return Few.from(allocations(troops, dial)).filter(allocation -> Forces.total(allocation) <= most);
    }

    /** Every dial that some allocation matches, weakest first. */
    static List<Dial> dials(List<Troop> troops, int spice) {
        int paidFor = 0;
        int strongest = 0;
        for (Troop troop : troops) {
            paidFor += troop.takesSpice() ? troop.count() : 0;
            strongest += troop.count() * Math.max(troop.supported(), troop.unsupported());
        }
        // Each kind of force in turn is added to every dial that the earlier ones can make.
        int prices = Math.min(spice, paidFor) + 1;
        BitSet reachable = new BitSet((strongest + 1) * prices);
        reachable.set(0);
        for (Troop troop : troops) {
            for (int dial = reachable.length() - 1; dial >= 0; dial = reachable.previousSetBit(dial - 1)) {
                int most = troop.takesSpice() ? Math.min(troop.count(), prices - 1 - dial % prices) : 0;
                for (int paid = 0; paid <= most; paid++) {
                    for (int bare = 0; paid + bare <= troop.count(); bare++)
                        reachable.set(dial + (paid * troop.supported() + bare * troop.unsupported()) * prices + paid);
                }
            }
        }
        List<Dial> dials = new ArrayList<>(reachable.cardinality());
        for (int dial = 0; dial >= 0; dial = reachable.nextSetBit(dial + 1))
            dials.add(new Dial(dial / prices, dial % prices));
        return Few.from(dials);
    }

    private static List<Map<ForceKind, Integer>> allocations(List<Troop> troops, Dial dial) {
        if (troops.isEmpty()) return dial.halves() == 0 && dial.spice() == 0 ? Few.of(Map.of()) : Few.of();
        Troop troop = troops.get(0);
        Set<Map<ForceKind, Integer>> found = new LinkedHashSet<>();
        for (int count = 0; count <= troop.count(); count++) {
            for (int paid = 0; paid <= (troop.takesSpice() ? Math.min(count, dial.spice()) : 0); paid++) {
                int left = dial.halves() - paid * troop.supported() - (count - paid) * troop.unsupported();
                if (left < 0 || (troops.size() == 1 && left > 0)) continue;
                for (Map<ForceKind, Integer> rest :
                        allocations(troops.subList(1, troops.size()), new Dial(left, dial.spice() - paid))) {
                    Map<ForceKind, Integer> allocation = new LinkedHashMap<>();
                    if (count > 0) allocation.put(troop.kind(), count);
                    rest.forEach((kind, more) -> allocation.merge(kind, more, Integer::sum));
                    found.add(allocation);
                }
            }
        }
        return List.copyOf(found);
    }

    private static Map<ForceKind, Integer> realForces(Table table, Side side) {
        Map<ForceKind, Integer> pool = new LinkedHashMap<>();
        for (Stack stack : Forces.in(table, side.seat(), side.territory())) {
            if (!stack.marker()) pool.merge(table.lookup(ForceKind.ALL, stack.kind()), stack.count(), Integer::sum);
        }
        return pool;
    }
}
