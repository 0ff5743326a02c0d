package org.sietch.variants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.MORITANI;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;
import static org.sietch.variants.Tables.CHOAM_CARDS;
import static org.sietch.variants.Tables.PLAIN;
import static org.sietch.variants.Tables.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.testkit.scenario.Actor;
import org.sietch.testkit.scenario.Covers;
import org.sietch.variants.tech.TechTokens;

/** Where the effects of different boxes fall in one battle. */
class BattleOrderTest {
    @Test
    @Covers("BATTLE-31")
    void expansionEffectsKeepTheirPlaces() {
        var game = PLAIN.withModule(CHOAM_CARDS)
                .withModule(TechTokens.MODULE)
                .advanced(CHOAM, EMPEROR, TLEILAXU, MORITANI)
                .allied(EMPEROR, MORITANI)
                .traitors(TLEILAXU, "auditor")
                .traitors(CHOAM, "bashar")
                .arrange(it -> Stream.of("heighliners", "spice-production")
                        .forEach(token -> it.move(
                                new Piece("tech-token", token),
                                new Place("tech-tokens", ""),
                                Place.of("tech-tokens", new Seat(EMPEROR)))))
                .forces(CHOAM, 4, "carthag")
                .forces(EMPEROR, 1, "carthag")
                .hand(CHOAM, "poison-tooth")
                .hand(EMPEROR, "shield", "lasgun")
                .fight();
        plan(game, CHOAM, 2, "auditor", "weapon", "poison-tooth", "spice", 0);
        plan(game, EMPEROR, 0, "bashar", "defense", "shield");
        List<String> steps = new ArrayList<>();
        while (!game.phaseOver()) {
            Actor actor = game.as(game.awaited().get(0));
            String first = actor.actions().get(0);
            steps.add(first);
            if (first.equals("take-tech-token")) actor.sends(first, "tech-token", "heighliners");
            else if (first.equals("keep-cards")) actor.sends(first, "discard", List.of());
            else actor.passes();
        }
        assertThat(steps)
                .containsSubsequence(
                        "use-weapon",
                        "call-traitor",
                        "salvage-card",
                        "keep-cards",
                        "take-tech-token",
                        "audit",
                        "reveal-face-dancer");
    }
}
