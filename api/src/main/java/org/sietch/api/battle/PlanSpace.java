package org.sietch.api.battle;

import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;

/** Every legal plan of a side: any of these lineups with any of these dials that fits it, as nearly all do. */
public record PlanSpace(List<Lineup> lineups, List<Dial> dials, BiPredicate<Lineup, Dial> fits) {
    /** The dials that fit a lineup. */
    public List<Dial> dials(Lineup lineup) {
        return dials.stream().filter(dial -> fits.test(lineup, dial)).toList();
    }

    /** The plans that also meet a rule, if there are any. */
    public Optional<PlanSpace> meeting(PlanRule rule) {
        List<Dial> numbers = dials.stream().filter(rule.dial()).toList();
        List<Lineup> left = lineups.stream()
                .filter(lineup ->
                        rule.lineup().test(lineup) && numbers.stream().anyMatch(dial -> fits.test(lineup, dial)))
                .toList();
        if (left.stream().noneMatch(rule.able())) return Optional.empty();
        return Optional.of(new PlanSpace(
                left,
                numbers.stream()
                        .filter(dial -> left.stream().anyMatch(lineup -> fits.test(lineup, dial)))
                        .toList(),
                fits));
    }
}
