package org.sietch.classic.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sietch.classic.Classic.advanced;
import static org.sietch.classic.Classic.basic;
import static org.sietch.classic.Classic.fight;
import static org.sietch.classic.Classic.idleUntil;
import static org.sietch.classic.Classic.predicting;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.prompt.Refusal;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;

class SecretsTest {
    @Test
    @Covers("SECRET-1")
    void aSpectatorSeesThePublicFacts() {
        var view = advanced(EMPEROR, GUILD, FREMEN)
                .storm(7)
                .allied(EMPEROR, GUILD)
                .elites(EMPEROR, 2, "carthag")
                .tanks(GUILD, 3)
                .spiceAt("oh-gap:10", 6)
                .dead("caid")
                .at(Phases.CHARITY)
                .view(null);
        assertThat(view)
                .contains(
                        "\"storm\":7",
                        "\"kind\":\"sardaukar\",\"count\":2",
                        "{\"kind\":\"sardaukar\",\"count\":3}",
                        "\"tanks\":[{\"kind\":\"guild-forces\",\"count\":3}]",
                        "\"location\":\"oh-gap:10\",\"amount\":6",
                        "\"ally\":\"guild\"",
                        "\"id\":\"caid\",\"dead\":true",
                        "\"count\":33");
    }

    @Test
    @Covers({"SECRET-2", "SECRET-5", "SECRET-9", "SECRET-10"})
    void neitherAnAllyNorASpectatorSeesASecret() {
        var one = basic(GUILD, EMPEROR, SISTERS)
                .allied(GUILD, EMPEROR)
                .spice(GUILD, 3)
                .hand(GUILD, "lasgun")
                .traitors(GUILD, "caid")
                .discarded("kulon")
                .arrange(predicting(GUILD, 3));
        var other = basic(GUILD, EMPEROR, SISTERS)
                .seed(1)
                .allied(GUILD, EMPEROR)
                .spice(GUILD, 9)
                .hand(GUILD, "karama")
                .traitors(GUILD, "alia")
                .discarded("hajr")
                .arrange(predicting(EMPEROR, 9));
        assertThat(one.at(Phases.BIDDING).received(EMPEROR))
                .isEqualTo(other.at(Phases.BIDDING).received(EMPEROR));
        assertThat(one.at(Phases.BIDDING).received(null))
                .isEqualTo(other.at(Phases.BIDDING).received(null));
        assertThat(one.at(Phases.BIDDING).view(GUILD))
                .contains("\"spice\":3", "\"hand\":[\"lasgun\"]", "\"traitors\":[\"caid\"]")
                .doesNotContain("kulon");
    }

    @Test
    @Covers({"SECRET-10", "FIELD-C38"})
    void theEndShowsEverything() {
        var game = basic(GUILD, HARKONNEN)
                .turn(10)
                .spice(HARKONNEN, 7)
                .traitors(HARKONNEN, "guild-rep")
                .hand(HARKONNEN, "lasgun", "kulon", "hajr", "stunner", "chaumas", "baliset", "shield", "snooper")
                .at(Phases.MENTAT);
        assertThat(game.view(null))
                .contains(
                        "\"spice\":7",
                        "[\"lasgun\",\"kulon\",\"hajr\",\"stunner\",\"chaumas\",\"baliset\",\"shield\",\"snooper\"]",
                        "\"traitors\":[\"guild-rep\"]");
    }

    @Test
    @Covers("SECRET-3")
    void handSizesShowDuringBiddingOnly() {
        var scenario = basic(GUILD, EMPEROR).hand(GUILD, "kulon", "hajr");
        assertThat(scenario.at(Phases.BIDDING).view(EMPEROR)).contains("\"handSize\":2");
        assertThat(scenario.at(Phases.CHARITY).view(EMPEROR))
                .doesNotContain("\"handSize\":2")
                .contains("\"handSize\":0");
    }

    @Test
    @Covers({"SECRET-5", "SECRET-8"})
    void theChronicleKeepsWhatEachSeatSaw() {
        var game = basic(GUILD, ATREIDES)
                .hand(GUILD, "karama")
                .deck("lasgun")
                .at(Phases.BIDDING)
                .allPass()
                .as(GUILD)
                .sends("buy-with-karama");
        idleUntil(game, 3, Phases.STORM);
        assertThat(game.chronicle(ATREIDES)).contains("The card on offer is Lasgun");
        assertThat(game.chronicle(null)).contains("plays Karama").doesNotContain("Lasgun");
    }

    @Test
    @Covers({"BASE-C2", "SECRET-11", "SECRET-13", "KARAMA-8"})
    void aWindowAsksEveryoneWithACard() {
        Function<String, Play> holding = card -> fight(basic(SISTERS, EMPEROR, ATREIDES, GUILD)
                        .allied(SISTERS, GUILD)
                        .forces(SISTERS, 1, "carthag")
                        .forces(EMPEROR, 1, "carthag")
                        .hand(ATREIDES, "snooper")
                        .hand(GUILD, card)
                        .hand(SISTERS, "shield"))
                .as(SISTERS)
                .sends("voice", "command", "play", "subject", "lasgun");
        holding.apply("karama").expectWindow("bene-gesserit.voice", ATREIDES, GUILD);
        for (String viewer : List.of(EMPEROR, ATREIDES))
            assertThat(holding.apply("karama").received(viewer))
                    .isEqualTo(holding.apply("kulon").received(viewer));
    }

    @Test
    @Covers({"SECRET-12", "SECRET-14", "SECRET-16"})
    void theFirstResponseClosesAWindow() {
        var game = basic(GUILD, EMPEROR, FREMEN, ATREIDES)
                .hand(GUILD, "karama")
                .hand(EMPEROR, "karama")
                .hand(FREMEN, "kulon")
                .at(Phases.BIDDING);
        assertThat(game.as(GUILD).actions()).containsExactly("cancel", "pass");
        var late = game.as(EMPEROR).input("cancel");
        var before = game.received(GUILD);
        assertThat(game.as(FREMEN).passes().received(GUILD)).isEqualTo(before);

        var saved = game.as(GUILD).cancels("atreides.see-lot").match().save();
        assertThatThrownBy(() -> game.apply(late))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.kind()).isEqualTo(Refusal.Kind.STALE));
        assertThat(game.match().save()).isEqualTo(saved);
    }

    @Test
    @Covers({"SECRET-14", "SECRET-15"})
    void anAnytimeActionLeavesTheDecisionOpenWithNewLimits() {
        var game = basic(GUILD, EMPEROR).at(Phases.BIDDING);
        var bid = game.as(GUILD).input("bid", "amount", 6);
        game.as(GUILD).sends("bribe", "amount", 4).as(GUILD).isRefused("bid", "amount", 7);
        game.apply(bid).as(GUILD).isRefused("bribe");
    }
}
