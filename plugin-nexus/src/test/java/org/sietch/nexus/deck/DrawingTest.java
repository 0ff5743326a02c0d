package org.sietch.nexus.deck;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.nexus.Games.IDLE;
import static org.sietch.nexus.Games.advanced;
import static org.sietch.nexus.Games.basic;
import static org.sietch.nexus.Games.cardOf;
import static org.sietch.nexus.Games.holds;
import static org.sietch.nexus.Games.onTop;
import static org.sietch.nexus.Games.worm;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.RICHESE;

import java.util.function.BiFunction;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.sietch.api.cards.Cards;
import org.sietch.api.forces.Leaders;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.turn.Phases;
import org.sietch.classic.ClassicPlugin;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.engine.Views;
import org.sietch.nexus.NexusPlugin;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.testkit.scenario.Scenarios;

class DrawingTest {
    @Test
    @Covers({"NEXUS-C1", "NEXUS-2", "NEXUS-3", "NEXUS-5", "NEXUS-7", "NEXUS-24", "NEXUS-25"})
    void theUnalliedMayDrawAfterANexus() {
        Function<String, Play> drawing = card -> {
            var game = worm(basic(ATREIDES, RICHESE, EMPEROR, CHOAM).arrange(onTop(card)));
            assertThat(game.faces(NexusDeck.DECK)).hasSize(12);
            game.as(ATREIDES)
                    .sends("offer-alliance", "target", EMPEROR)
                    .as(EMPEROR)
                    .sends("accept-alliance")
                    .allPass()
                    .expectAwaited(RICHESE);
            return game.as(RICHESE)
                    .sends("draw-nexus-card", "own", "keep-it")
                    .expectAwaited(CHOAM)
                    .allPass()
                    .expectPhaseOver();
        };
        var game = drawing.apply(RICHESE);
        assertThat(cardOf(game, RICHESE)).containsExactly(RICHESE);
        assertThat(game.faces(NexusDeck.DECK)).hasSize(11);
        assertThat(game.view(ATREIDES)).contains("Holds a Nexus card");
        assertThat(game.received(ATREIDES)).isEqualTo(drawing.apply(GUILD).received(ATREIDES));
    }

    @Test
    @Covers({"NEXUS-C2", "NEXUS-5", "NEXUS-6", "NEXUS-10"})
    void thereIsOneDrawStepAndOnlyWithANexusAndAnAlliance() {
        var game = worm(advanced(GUILD, EMPEROR, ATREIDES).allied(GUILD, EMPEROR))
                .allPass()
                .expectAwaited(ATREIDES);
        assertThat(game.spiceAt("red-chasm")).isEqualTo(8);
        game.allPass().expectPhaseOver();
        worm(advanced(GUILD, EMPEROR, ATREIDES)).allPass().expectPhaseOver();
        basic(GUILD, EMPEROR, ATREIDES)
                .allied(GUILD, EMPEROR)
                .spiceDeck("oh-gap")
                .at(Phases.BLOW)
                .expectPhaseOver();
        worm(basic(GUILD, EMPEROR)).expectPhaseOver();
    }

    @Test
    @Covers({"NEXUS-C3", "NEXUS-7", "NEXUS-8", "NEXUS-9", "NEXUS-24"})
    void anOwnCardCanBeReplacedInTheSameStep() {
        var game = worm(basic(GUILD, EMPEROR, CHOAM).allied(GUILD, EMPEROR).arrange(onTop(CHOAM, GUILD)))
                .allPass()
                .as(CHOAM)
                .sends("draw-nexus-card", "own", "draw-again")
                .expectPhaseOver();
        assertThat(cardOf(game, CHOAM)).containsExactly(GUILD);
        assertThat(game.table().seenBy(null).pieces(NexusCards.DISCARD))
                .extracting(Piece::id)
                .containsExactly(CHOAM);

        var empty = worm(basic(GUILD, EMPEROR, CHOAM)
                        .allied(GUILD, EMPEROR)
                        .arrange(holds(CHOAM, IDLE))
                        .arrange(it -> it.pieces(NexusDeck.DECK)
                                .forEach(card -> it.move(card, NexusDeck.DECK, NexusCards.DISCARD))))
                .allPass()
                .as(CHOAM)
                .sends("draw-nexus-card", "own", "keep-it");
        assertThat(empty.faces(NexusDeck.DECK)).hasSize(11);
        assertThat(empty.faces(NexusCards.DISCARD)).isEmpty();
    }

    @Test
    @Covers({"NEXUS-C4", "NEXUS-11", "NEXUS-12"})
    void anAllianceCostsTheCardButAnOfferDoesNot() {
        var game = worm(basic(HARKONNEN, GUILD, FREMEN)
                .arrange(holds(HARKONNEN, RICHESE))
                .arrange(holds(GUILD, CHOAM)));
        game.as(HARKONNEN)
                .sends("offer-alliance", "target", GUILD)
                .as(HARKONNEN)
                .sends("offer-alliance", "target", FREMEN);
        assertThat(cardOf(game, HARKONNEN)).hasSize(1);
        assertThat(game.as(FREMEN).sends("accept-alliance").faces(NexusCards.DISCARD))
                .containsExactly(RICHESE);
        assertThat(cardOf(game, GUILD)).containsExactly(CHOAM);
    }

    @Test
    @Covers({"NEXUS-C5", "NEXUS-4", "NEXUS-13", "NEXUS-14"})
    void theSeatedFactionsDecideThePanel() {
        BiFunction<Scenario, String, Play> holding =
                (scenario, holder) -> scenario.arrange(holds(holder, RICHESE)).at(Phases.SHIPMENT);
        var absent = holding.apply(basic(EMPEROR, GUILD).hand(EMPEROR, "kulon", "hajr", "baliset"), EMPEROR);
        assertThat(absent.view(EMPEROR))
                .contains("Secret Ally", "richese-card-ship")
                .doesNotContain("no-field");
        assertThat(Cards.hasRoom(absent.table(), new Seat(EMPEROR))).isTrue();
        assertThat(holding.apply(basic(EMPEROR, RICHESE), EMPEROR).view(EMPEROR))
                .contains("Betrayal")
                .doesNotContain("richese-card-ship", "two-no-fields");
        assertThat(holding.apply(basic(RICHESE, EMPEROR), RICHESE).view(RICHESE))
                .contains("Cunning", "two-no-fields")
                .doesNotContain("richese-card-ship");
    }

    @Test
    @Covers({"NEXUS-1", "NEXUS-27"})
    void theModuleNeedsNeitherFactionsBundle() {
        var alone = Scenarios.of(new ClassicPlugin(), new NexusPlugin());
        assertThat(alone.basic(EMPEROR, GUILD).at(Phases.CHARITY).view(null)).doesNotContain("nexus-deck");
        var game = alone.withModule(NexusCards.MODULE)
                .basic(EMPEROR, GUILD)
                .arrange(holds(EMPEROR, RICHESE))
                .at(Phases.SHIPMENT);
        game.as(EMPEROR)
                .sends("richese-card-ship", "to", "carthag", "forces", 5)
                .expect(EMPEROR)
                .spice(9);
        assertThat(Views.reference(game.match().pause()))
                .contains(
                        "NCARD-43",
                        "Richese Nexus card: Betrayal",
                        "(On the blind Use.)",
                        "(On the veto before costs.)",
                        "(On the price of the pair.)");
    }

    @Test
    @Covers("NEXUS-15")
    void aCapturedLeaderDoesNotChangeThePanel() {
        var richese = new Seat(RICHESE);
        var game = advanced(HARKONNEN, RICHESE)
                .arrange(holds(HARKONNEN, RICHESE))
                .arrange(it -> it.move(
                        it.pieces(Leaders.held(richese)).get(0),
                        Leaders.held(richese),
                        Leaders.held(new Seat(HARKONNEN))))
                .at(Phases.SHIPMENT);
        assertThat(game.view(HARKONNEN)).contains("Betrayal").doesNotContain("Cunning", "two-no-fields");
    }
}
