package org.sietch.api.battle;

import java.util.List;
import java.util.Optional;

/** Every legal plan of a side: any of these lineups with any of these dials. */
public record PlanSpace(List<Lineup> lineups, List<Dial> dials) {
    /** The plans that also meet a rule, if there are any. */
    public Optional<PlanSpace> meeting(PlanRule rule) {
        PlanSpace narrowed = new PlanSpace(
                lineups.stream().filter(rule.lineup()).toList(),
                dials.stream().filter(rule.dial()).toList());
        return narrowed.lineups.isEmpty() || narrowed.dials.isEmpty() ? Optional.empty() : Optional.of(narrowed);
    }
}
