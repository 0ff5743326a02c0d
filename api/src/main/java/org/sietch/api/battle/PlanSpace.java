package org.sietch.api.battle;

import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.sietch.kernel.Few;

/**
 * Every legal plan of a side: any of these lineups with any of these dials that fits it, as nearly all do.
 *
 * @param dials the weakest first, and of equal ones the cheapest
 */
public record PlanSpace(List<Lineup> lineups, List<Dial> dials, BiPredicate<Lineup, Dial> fits) {
    /** The usual {@link #fits}, with which no pair need be tested. */
    public static final BiPredicate<Lineup, Dial> ALL_FIT = (lineup, dial) -> true;

    /** The dials that fit a lineup. */
    public List<Dial> dials(Lineup lineup) {
        return fits.equals(ALL_FIT) ? dials : Few.from(dials).filter(dial -> fits.test(lineup, dial));
    }

    /** The plans that also meet a rule, if there are any. */
    public Optional<PlanSpace> meeting(PlanRule rule) {
        Few<Dial> numbers = rule.dial().equals(PlanRule.ANY_DIAL)
                ? Few.from(dials)
                : Few.from(dials).filter(rule.dial());
        Few<Lineup> pieces = Few.from(lineups).filter(rule.lineup());
        PlanSpace left = fits.equals(ALL_FIT)
                ? new PlanSpace(pieces, numbers, fits)
                : new PlanSpace(
                        pieces.filter(lineup -> numbers.anyMatch(dial -> fits.test(lineup, dial))),
                        numbers.filter(dial -> pieces.anyMatch(lineup -> fits.test(lineup, dial))),
                        fits);
        return !left.dials.isEmpty() && Few.from(left.lineups).anyMatch(rule.able())
                ? Optional.of(left)
                : Optional.empty();
    }
}
