package org.sietch.api.forces;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.sietch.api.content.ForceKind;
import org.sietch.kernel.Few;

/**
 * The terms on which a faction revives forces in this phase.
 *
 * @param limit how many it may revive, free and paid together
 * @param mayPay whether it may go beyond the free ones
 * @param price what each of those costs, or {@code elitePrice} for an elite
 * @param eliteFree whether an elite may be a free one
 * @param half whether the turn's total is halved, rounded up
 */
public record Allowance(
        int free, int limit, boolean mayPay, int price, int elitePrice, boolean eliteFree, boolean half) {
    /** The {@link #limit} of a faction that has none. */
    public static final int UNLIMITED = Integer.MAX_VALUE;

    /** An allowance is settled in this order. */
    public enum Step {
        /** The general rule, with the faction's free revivals. */
        BASE,
        /** The faction's own advantage. */
        FACTION,
        /** What another faction grants. */
        GRANT,
        /** Further free revivals. */
        ADD,
        /** Free revivals are multiplied. */
        MULTIPLY,
        /** A number of free revivals that nothing multiplies. */
        FLOOR,
        /** What is taken away, whatever granted it. */
        DENY
    }

    /**
     * What a faction has used of it.
     *
     * @param halved the full price of the forces that it revived at half price
     */
    public record Tally(int revived, int free, int halved) {
        /** Before the first revival of a phase. */
        public static final Tally NONE = new Tally(0, 0, 0);
    }

    /** What some more forces come to. */
    public record Quote(Map<ForceKind, Integer> free, Map<ForceKind, Integer> paid, int price, Tally after) {}

    /** Terms with one price for every kind of force. */
    public static Allowance of(int free, int limit, int price) {
        return new Allowance(free, limit, true, price, price, true, false);
    }

    /** These terms with another number of free revivals. */
    public Allowance withFree(int other) {
        return new Allowance(other, limit, mayPay, price, elitePrice, eliteFree, half);
    }

    /** These terms with no fewer free revivals than this. */
    public Allowance freeAtLeast(int least) {
        return withFree(Math.max(free, least));
    }

    /** These terms with no lower limit than this. */
    public Allowance limitAtLeast(int least) {
        return new Allowance(free, Math.max(limit, least), mayPay, price, elitePrice, eliteFree, half);
    }

    /** These terms with paid revivals allowed or forbidden. */
    public Allowance paying(boolean allowed) {
        return new Allowance(free, limit, allowed, price, elitePrice, eliteFree, half);
    }

    /** These terms at other prices. */
    public Allowance priced(int ordinary, int elite) {
        return new Allowance(free, limit, mayPay, ordinary, elite, eliteFree, half);
    }

    /** These terms with every elite paid for. */
    public Allowance withoutFreeElites() {
        return new Allowance(free, limit, mayPay, price, elitePrice, false, half);
    }

    /** These terms at half price. */
    public Allowance halved() {
        return new Allowance(free, limit, mayPay, price, elitePrice, eliteFree, true);
    }

    /** Empty if these forces are not allowed. Elites are the first to be free; to choose otherwise, revive in two steps. */
    public Optional<Quote> quote(Tally used, Map<ForceKind, Integer> troops) {
        Map<ForceKind, Integer> gratis = Map.of();
        Map<ForceKind, Integer> paid = Map.of();
        int full = 0;
        int taken = used.free;
        int revived = used.revived;
        for (ForceKind kind : Few.from(troops.keySet()).sorted(Comparator.comparing(each -> !each.elite()))) {
            int count = troops.getOrDefault(kind, 0);
            int given = kind.elite() && !eliteFree ? 0 : Math.min(count, Math.max(0, free - taken));
            gratis = with(gratis, kind, given);
            paid = with(paid, kind, count - given);
            full += (count - given) * (kind.elite() ? elitePrice : price);
            taken += given;
            revived += count;
        }
        Tally after = new Tally(revived, taken, used.halved + (half ? full : 0));
        if (after.revived > limit || (!mayPay && !paid.isEmpty())) return Optional.empty();
        return Optional.of(
                new Quote(gratis, paid, half ? (after.halved + 1) / 2 - (used.halved + 1) / 2 : full, after));
    }

    private static Map<ForceKind, Integer> with(Map<ForceKind, Integer> troops, ForceKind kind, int count) {
        if (count == 0) return troops;
        if (troops.isEmpty()) return Map.of(kind, count);
        Map<ForceKind, Integer> more = new LinkedHashMap<>(troops);
        more.put(kind, count);
        return more;
    }
}
