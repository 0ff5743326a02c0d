package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.bots.Seated.CLASSIC;
import static org.sietch.bots.Seated.acts;
import static org.sietch.bots.Seated.choices;
import static org.sietch.bots.Seated.types;
import static org.sietch.bots.Seated.values;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;

/** What even the weakest level never gets wrong. */
class EveryLevelTest {
    static List<String> levels() {
        return List.of("easy", "normal", "hard", "expert");
    }

    @ParameterizedTest
    @MethodSource("levels")
    @Covers({"FIELD-C39", "SECRET-17"})
    void aLoneFremenIsNeverSentIntoTheStorm(String level) {
        IntFunction<Play> storm = sector -> CLASSIC.advanced(FREMEN, EMPEROR, HARKONNEN)
                .tanks(FREMEN, 16)
                .elitesInTanks(FREMEN, 3)
                .storm(sector)
                .at("shipment");

        assertThat(storm.apply(14).as(FREMEN).options("arrive-in-storm", "to")).contains("sietch-tabr:14");
        assertThat(values(level, storm.apply(14), FREMEN, "to")).doesNotContain("sietch-tabr:14");
        assertThat(types(level, storm.apply(1), FREMEN)).contains("arrive");
    }

    @ParameterizedTest
    @MethodSource("levels")
    @Covers("FIELD-C40")
    void itDoesNotAskAboutATraitorOnceTheOnlyOneIsKnown(String level) {
        Play play = sistersAgainstHarkonnen("stilgar");
        Play told = asked(play.fork(), "stilgar");

        assertThat(values(level, play, HARKONNEN, "subject")).containsExactly("feyd-rautha");
        assertThat(told.chronicle(null)).contains("Bene Gesserit answers yes");
        assertThat(told.as(HARKONNEN).actions()).contains("truthtrance-fact");
        assertThat(types(level, told, HARKONNEN)).containsExactly("battle-plan");
    }

    @ParameterizedTest
    @MethodSource("levels")
    void itDoesNotLeadWithATraitorThatItWasShownOrThatHarkonnenMayCallForItsAlly(String level) {
        Play shown = CLASSIC.basic(HARKONNEN, GUILD, FREMEN)
                .bot(HARKONNEN)
                .traitors(GUILD, "feyd-rautha")
                .forces(HARKONNEN, 5, "carthag")
                .forces(GUILD, 5, "carthag")
                .fight()
                .as(GUILD)
                .sends("sell-secret", "target", HARKONNEN, "secret", "traitors/feyd-rautha", "asks", 0);
        assertThat(acts(level, shown, HARKONNEN).type()).isEqualTo("accept-deal");
        Play allied = CLASSIC.basic(FREMEN, GUILD, HARKONNEN)
                .allied(GUILD, HARKONNEN)
                .hand(FREMEN, "truthtrance")
                .traitors(HARKONNEN, "stilgar")
                .forces(FREMEN, 5, "carthag")
                .forces(GUILD, 5, "carthag")
                .fight();
        allied.as(FREMEN).sends("truthtrance-fact", "target", HARKONNEN, "fact", "has-traitor", "subject", "stilgar");

        assertThat(values(level, shown, HARKONNEN, "leader")).isNotEmpty().doesNotContain("feyd-rautha");
        assertThat(values(level, allied, FREMEN, "leader")).isNotEmpty().doesNotContain("stilgar");
    }

    @ParameterizedTest
    @MethodSource("levels")
    void itDoesNotLeadWithAKnownTraitor(String level) {
        Play play = sistersAgainstHarkonnen("feyd-rautha");
        Play cleared = asked(sistersAgainstHarkonnen("stilgar"), "stilgar");

        assertThat(values(level, cleared, HARKONNEN, "leader")).contains("feyd-rautha");
        assertThat(values(level, asked(play, "feyd-rautha"), HARKONNEN, "leader"))
                .doesNotContain("feyd-rautha");
    }

    @ParameterizedTest
    @MethodSource("levels")
    void itNeverPlaysItsOwnLasgunWithAShield(String level) {
        Play play = CLASSIC.basic(EMPEROR, GUILD, FREMEN)
                .forces(EMPEROR, 6, "carthag")
                .forces(GUILD, 6, "carthag")
                .hand(EMPEROR, "lasgun", "shield")
                .fight();

        assertThat(choices(level, play, EMPEROR))
                .noneMatch(plan ->
                        plan.fields().containsValue("lasgun") && plan.fields().containsValue("shield"));
    }

    @ParameterizedTest
    @MethodSource("levels")
    void itNeverShipsOntoItsAlly(String level) {
        Play play = CLASSIC.basic(EMPEROR, HARKONNEN, ATREIDES)
                .allied(EMPEROR, HARKONNEN)
                .forces(HARKONNEN, 1, "carthag")
                .forces(HARKONNEN, 1, "arrakeen")
                .at("shipment");

        assertThat(values(level, play, EMPEROR, "to"))
                .containsAnyOf("tueks-sietch:5", "habbanya-sietch:17")
                .doesNotContain("carthag:11", "arrakeen:10");
    }

    /** The Harkonnen are to plan, with a Truthtrance in hand, and the Sisters have no card. */
    private static Play sistersAgainstHarkonnen(String traitor) {
        Play play = CLASSIC.basic(HARKONNEN, SISTERS, FREMEN)
                .forces(HARKONNEN, 5, "carthag")
                .forces(SISTERS, 5, "carthag")
                .traitors(SISTERS, traitor)
                .hand(HARKONNEN, "truthtrance")
                .hand(FREMEN, "truthtrance")
                .fight();
        return play.as(SISTERS).passes();
    }

    private static Play asked(Play play, String leader) {
        return play.as(FREMEN).sends("truthtrance-fact", "target", SISTERS, "fact", "has-traitor", "subject", leader);
    }
}
