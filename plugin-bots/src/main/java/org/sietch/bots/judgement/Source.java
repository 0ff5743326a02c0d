package org.sietch.bots.judgement;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sietch.api.content.Faction;
import org.sietch.api.content.ForceKind;
import org.sietch.api.forces.Forces;
import org.sietch.bots.level.Weight;
import org.sietch.kernel.Few;
import org.sietch.kernel.Table;

/** Forces that could set out together, in the order in which they would be picked: the strongest first. */
final class Source {
    /** Null for reserves. */
    final @Nullable Spot spot;

    private final Load[] loads;
    private final double[] costs;

    /** For reserves, the kind of each force in turn. */
    private final List<String> kinds = new ArrayList<>(0);

    private Source(@Nullable Spot spot, int size) {
        this.spot = spot;
        loads = new Load[size + 1];
        costs = new double[size + 1];
        loads[0] = Load.NONE;
    }

    /** What the seat now has in a location, with any forces that the search has shipped there. */
    static Source at(Survey survey, Spot spot) {
        Source source = new Source(spot, spot.mine);
        int count = 0;
        for (Army.Camp camp : spot.camps.sorted(
                Comparator.comparingDouble(each -> -survey.one(each).supported())))
            count = source.fill(count, count + camp.stack().count(), survey.one(camp));
        if (count < spot.mine) source.fill(count, spot.mine, survey.one(""));
        return source;
    }

    /** Forces from nowhere in particular, such as a bluff or those about to be revived. */
    static Source ordinary(Survey survey, int size) {
        Source source = new Source(null, size);
        source.fill(0, size, survey.one(""));
        return source;
    }

    static Source reserves(Mind mind) {
        Table table = mind.table();
        Few<ForceKind> all = Few.from(Faction.of(table, mind.seat()).forces());
        Few<ForceKind> kinds = all.filter(ForceKind::elite).concat(all.filter(kind -> !kind.elite()));
        Worlds worlds = mind.worlds();
        int[] stock = new int[kinds.size()];
        int[] spare = new int[kinds.size()];
        int size = 0;
        for (int i = 0; i < stock.length; i++) {
            stock[i] = Forces.inReserve(table, kinds.get(i));
            spare[i] = worlds.inPlay()
                    ? Math.min(stock[i], worlds.spare(kinds.get(i).id()))
                    : stock[i];
            size += stock[i];
        }
        Source source = new Source(null, size);
        // Forces that leave their world High go first.
        for (int i = 0; i < stock.length; i++) source.take(mind, kinds.get(i), 0, spare[i]);
        for (int i = 0; i < stock.length; i++) source.take(mind, kinds.get(i), spare[i], stock[i]);
        for (int count = 1; count <= size; count++)
            source.costs[count] += keeping(mind, size) - keeping(mind, size - count);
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
        if (count > kinds.size()) return null;
        Map<String, Integer> troops = new LinkedHashMap<>();
        for (int i = 0; i < count; i++) troops.merge(kinds.get(i), 1, Integer::sum);
        return troops;
    }

    /** Goes on with the reserves of one kind, of which some have been taken before. */
    private void take(Mind mind, ForceKind kind, int before, int upTo) {
        if (before == upTo) return;
        int start = kinds.size();
        fill(start, start + upTo - before, mind.survey().one(kind.id()));
        double already = mind.worlds().reserves(kind.id(), -before, 0);
        for (int taken = before + 1; taken <= upTo; taken++) {
            kinds.add(kind.id());
            costs[kinds.size()] = costs[start] + already - mind.worlds().reserves(kind.id(), -taken, 0);
        }
    }

    private int fill(int after, int upTo, Load each) {
        int last = Math.min(upTo, size());
        for (int count = after + 1; count <= last; count++) loads[count] = loads[count - 1].plus(each, 1);
        return last;
    }

    private static double keeping(Mind mind, int reserves) {
        if (mind.isLastTurn()) return 0;
        return mind.weight(Weight.RESERVE) * reserves
                + 4 * mind.weight(Weight.LAST_RESERVE) * reserves / (reserves + 3.0);
    }
}
