package org.sietch.bots.judgement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sietch.api.content.Faction;
import org.sietch.api.content.ForceKind;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.turn.Phases;
import org.sietch.bots.level.Weight;
import org.sietch.kernel.Table;

/** Forces that could set out together, in the order in which they would be picked: the strongest first. */
final class Source {
    /** Null for reserves. */
    final @Nullable Spot spot;

    private final Load[] loads;
    private final double[] costs;
    private final List<Map<String, Integer>> troops = new ArrayList<>();

    private Source(@Nullable Spot spot, int size) {
        this.spot = spot;
        loads = new Load[size + 1];
        costs = new double[size + 1];
        loads[0] = Load.NONE;
    }

    /** What the seat now has in a location, with any forces that the search has shipped there. */
    static Source at(Survey survey, Spot spot) {
        Source source = new Source(spot, spot.mine);
        List<Load> each = new ArrayList<>();
        for (Stack stack : spot.stacks) each.addAll(Collections.nCopies(stack.count(), survey.one(stack)));
        if (spot.stacks.size() > 1)
            each.sort(Comparator.comparingDouble(Load::supported).reversed());
        for (int count = 1; count <= spot.mine; count++) {
            Load next = count <= each.size() ? each.get(count - 1) : survey.one("");
            source.loads[count] = source.loads[count - 1].plus(next, 1);
        }
        return source;
    }

    /** Forces from nowhere in particular, such as a bluff or those about to be revived. */
    static Source ordinary(Survey survey, int size) {
        Source source = new Source(null, size);
        Arrays.setAll(source.loads, survey.one("")::times);
        return source;
    }

    static Source reserves(Mind mind) {
        Table table = mind.table();
        List<ForceKind> kinds = new ArrayList<>(Faction.of(table, mind.seat()).forces());
        kinds.sort(Comparator.comparing(kind -> !kind.elite()));
        int[] stock = new int[kinds.size()];
        Arrays.setAll(stock, i -> Forces.inReserve(table, kinds.get(i)));
        int[] spare = stock.clone();
        Worlds worlds = mind.worlds();
        if (worlds.inPlay())
            Arrays.setAll(
                    spare, i -> Math.min(stock[i], worlds.spare(kinds.get(i).id())));
        int size = Arrays.stream(stock).sum();
        Source source = new Source(null, size);
        Map<String, Integer> picked = Map.of();
        source.troops.add(picked);
        for (int count = 1; count <= size; count++) {
            // Forces that leave their world High go first.
            int next = firstPositive(spare) >= 0 ? firstPositive(spare) : firstPositive(stock);
            stock[next]--;
            spare[next]--;
            picked = new LinkedHashMap<>(picked);
            picked.merge(kinds.get(next).id(), 1, Integer::sum);
            source.troops.add(picked);
            source.loads[count] = source.loads[count - 1].plus(
                    mind.survey().one(kinds.get(next).id()), 1);
            source.costs[count] = keeping(mind, size) - keeping(mind, size - count) - worlds.reserves(picked, -1, 0);
        }
        return source;
    }

    int size() {
        return loads.length - 1;
    }

    Load load(int count) {
        return loads[count];
    }

    /** What the seat gives up by having so many fewer in reserves. */
    double cost(int count) {
        return costs[count];
    }

    /** So many reserves, by kind. Null for any other source. */
    @Nullable
    Map<String, Integer> troops(int count) {
        return count < troops.size() ? troops.get(count) : null;
    }

    private static double keeping(Mind mind, int reserves) {
        if (mind.table().turn() >= Phases.lastTurn(mind.table())) return 0;
        return mind.weight(Weight.RESERVE) * reserves
                + 4 * mind.weight(Weight.LAST_RESERVE) * reserves / (reserves + 3.0);
    }

    private static int firstPositive(int[] counts) {
        for (int i = 0; i < counts.length; i++) {
            if (counts[i] > 0) return i;
        }
        return -1;
    }
}
