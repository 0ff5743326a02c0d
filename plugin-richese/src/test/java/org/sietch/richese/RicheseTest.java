package org.sietch.richese;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.richese.Games.advanced;
import static org.sietch.richese.Games.basic;
import static org.sietch.richese.Games.marker;
import static org.sietch.richese.Games.markerOf;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.RICHESE;

import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.sietch.api.content.Faction;
import org.sietch.api.forces.Leaders;
import org.sietch.api.turn.Phases;
import org.sietch.classic.ClassicPlugin;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.engine.Views;
import org.sietch.richese.nofield.Tokens;
import org.sietch.richese.trade.Cache;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.testkit.scenario.Scenarios;

class RicheseTest {
    @Test
    @Covers({"RICH-1", "RICH-2", "RICH-3", "NOFIELD-1", "RCARD-1"})
    void whatRicheseStartsWith() {
        var game = basic(RICHESE, GUILD).fromSetup();
        game.awaited()
                .forEach(seat -> game.as(seat)
                        .sends(
                                "keep-traitor",
                                "traitor",
                                game.as(seat).options("keep-traitor", "traitor").get(0)));
        game.expect(RICHESE).spice(5).reserves(20).handSize(1);
        var faction = Faction.of(game.table(), Richese.SEAT);
        assertThat(List.of(faction.freeRevivals(), faction.handLimit())).containsExactly(2, 4);
        assertThat(Leaders.ofFaction(game.table(), Richese.SEAT))
                .extracting(leader -> leader.name() + " " + leader.strength())
                .containsExactly("Ein Calimar 5", "Lady Helena 4", "Flinto Kinnis 3", "Haloa Rund 2", "Talis Balt 2");
        assertThat(game.match().pause().inventory().pieces()).containsKey(new Piece("traitor", "talis-balt"));
        assertThat(game.faces(Cache.PLACE))
                .containsExactlyInAnyOrder(
                        "distrans",
                        "juice-of-sapho",
                        "richese-karama",
                        "mirror-weapon",
                        "nullentropy-box",
                        "ornithopter",
                        "portable-snooper",
                        "residual-poison",
                        "semuta-drug",
                        "stone-burner");
        assertThat(game.faces(Tokens.SUPPLY)).containsExactly("0", "3", "5");
    }

    @Test
    @Covers("RICH-3")
    void installingTheBundleChangesNoGameWithoutRichese() {
        var without = Scenarios.of(new ClassicPlugin())
                .advanced(GUILD, EMPEROR)
                .fromSetup()
                .match();
        var with = advanced(GUILD, EMPEROR).fromSetup().match();
        assertThat(with.save()).isEqualTo(without.save());
        assertThat(Views.catalog(with.pause())).isEqualTo(Views.catalog(without.pause()));
        assertThat(Views.reference(with.pause())).isEqualTo(Views.reference(without.pause()));
    }

    @Test
    @Covers({"RICH-4", "RICH-5"})
    void theCacheIsNoHand() {
        var game = basic(RICHESE, GUILD, EMPEROR)
                .allied(RICHESE, EMPEROR)
                .hand(GUILD, "truthtrance")
                .at(Phases.CHARITY);
        assertThat(game.as(RICHESE).actions()).doesNotContain("give-card", "distrans");
        assertThat(game.view(RICHESE)).contains("stone-burner");
        assertThat(game.view(EMPEROR)).contains("\"count\":10").doesNotContain("stone-burner");
        assertThat(game.as(GUILD)
                        .sends("truthtrance-fact", "target", RICHESE, "fact", "holds-card", "subject", "distrans")
                        .chronicle(null))
                .contains("answers no");
    }

    @Test
    @Covers({"RICH-9", "RICH-C28", "NOFIELD-28", "NOFIELD-31"})
    void aMarkerHoldsAStrongholdUntilAnEmptyOneIsRevealed() {
        Supplier<Scenario> start = () -> basic(RICHESE, FREMEN, GUILD)
                .turn(10)
                .forces(RICHESE, 1, "arrakeen")
                .arrange(marker(0, "tueks-sietch:5"));
        var won = start.get().forces(RICHESE, 1, "carthag").at(Phases.MENTAT);
        assertThat(won.winners()).containsExactly(RICHESE);
        assertThat(markerOf(won)).isEqualTo("0@tueks-sietch:5");
        assertThat(start.get().at(Phases.MENTAT).winners()).containsExactly(GUILD);

        var game = start.get()
                .forces(RICHESE, 1, "carthag")
                .at(Phases.SHIPMENT)
                .as(RICHESE)
                .sends("reveal-no-field");
        assertThat(game.finishPhase().nextPhase().nextPhase().nextPhase().winners())
                .containsExactly(FREMEN);
    }
}
