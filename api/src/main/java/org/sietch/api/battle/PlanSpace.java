package org.sietch.api.battle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** Every legal plan of a side: any of these lineups with any of these dials that fits it, as nearly all do. */
public record PlanSpace(List<Lineup> lineups, List<Dial> dials, BiPredicate<Lineup, Dial> fits) {
    /** The dials that fit a lineup. */
    public List<Dial> dials(Lineup lineup) {
        return where(dials, dial -> fits.test(lineup, dial));
    }

    /** The plans that also meet a rule, if there are any. */
    public Optional<PlanSpace> meeting(PlanRule rule) {
        List<Dial> numbers = where(dials, rule.dial());
        List<Lineup> left =
                where(lineups, lineup -> rule.lineup().test(lineup) && any(numbers, dial -> fits.test(lineup, dial)));
        if (!any(left, rule.able())) return Optional.empty();
        return Optional.of(new PlanSpace(
                left, where(numbers, dial -> any(left, lineup -> fits.test(lineup, dial))), fits));
    }

    // A space has thousands of plans, and streams would cost more than the tests.
    private static <T> List<T> where(List<T> items, Predicate<T> test) {
        List<T> kept = new ArrayList<>(items.size());
        for (int i = 0; i < items.size(); i++) {
            if (test.test(items.get(i))) kept.add(items.get(i));
        }
        return kept;
    }

    private static <T> boolean any(List<T> items, Predicate<T> test) {
        for (int i = 0; i < items.size(); i++) {
            if (test.test(items.get(i))) return true;
        }
        return false;
    }
}
