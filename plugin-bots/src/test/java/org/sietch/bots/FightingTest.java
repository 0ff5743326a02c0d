package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.bots.Seated.CLASSIC;
import static org.sietch.bots.Seated.acts;
import static org.sietch.bots.Seated.choices;
import static org.sietch.bots.Seated.types;
import static org.sietch.bots.Seated.values;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class FightingTest {
    private static Scenario inCarthag(String aggressor, int attackers, String defender, int defenders) {
        return CLASSIC.basic(aggressor, defender, "fremen")
                .forces(aggressor, attackers, "carthag")
                .forces(defender, defenders, "carthag");
    }

    private static Play begun(Scenario scenario) {
        Play play = scenario.at("battle");
        acts(play, play.awaited().get(0));
        return play;
    }

    @Test
    void itDialsEnoughToWinAndKeepsTheRest() {
        Play play = begun(inCarthag("emperor", 15, "guild", 2));

        assertThat(values(play, "emperor", "dial"))
                .allSatisfy(dial -> assertThat(Integer.parseInt((String) dial)).isBetween(1, 6));
    }

    @Test
    void itPlaysItsWeaponAndNeverItsOwnLasgunWithAShield() {
        Play play = begun(inCarthag("emperor", 6, "guild", 6)
                .hand("emperor", "lasgun", "shield")
                .hand("guild", "baliset"));

        assertThat(choices(play, "emperor"))
                .anyMatch(plan -> plan.fields().containsValue("lasgun"))
                .noneMatch(plan ->
                        plan.fields().containsValue("lasgun") && plan.fields().containsValue("shield"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"easy", "normal", "hard", "expert"})
    void itPicksTheDefenseAgainstTheWeaponThatItForesaw(String level) {
        Function<String, List<Object>> defenseAgainst = weapon -> {
            Play play = begun(inCarthag("atreides", 6, "guild", 6)
                    .hand("atreides", "shield", "snooper")
                    .hand("guild", weapon));
            assertThat(acts(play, "atreides").fields()).containsEntry("element", "weapon");
            return values(
                    level, play.passWindows().as("guild").sends("commit", "commitment", weapon), "atreides", "defense");
        };

        // A level that makes one guess may think the battle lost, and keep its card.
        Predicate<Object> counts = card -> !card.equals("none") || level.equals("hard") || level.equals("expert");
        assertThat(defenseAgainst.apply("chaumas")).filteredOn(counts).containsExactly("snooper");
        assertThat(defenseAgainst.apply("crysknife")).filteredOn(counts).containsExactly("shield");
    }

    @Test
    void itForbidsTheDefenseAgainstItsWeapon() {
        Play play = begun(inCarthag("bene-gesserit", 6, "guild", 6).hand("bene-gesserit", "chaumas"));

        assertThat(acts(play, "bene-gesserit").fields())
                .isEqualTo(Map.of("command", "do-not-play", "subject", "defense-poison"));
    }

    @Test
    void itCallsItsTraitor() {
        Play play = begun(inCarthag("emperor", 2, "guild", 9).traitors("emperor", "staban-tuek"));
        acts(play, "emperor");
        play.as("guild").plans(8, "staban-tuek");

        assertThat(types(play, "emperor")).containsExactly("call-traitor");
    }

    @Test
    void itSpendsAKaramaOnTheVoiceOnlyWhenItIsTheVictim() {
        Play play = begun(inCarthag("bene-gesserit", 6, "guild", 6)
                .hand("guild", "karama")
                .hand("fremen", "karama"));
        acts(play, "bene-gesserit");

        assertThat(types(play, "guild")).containsExactly("cancel");
        assertThat(types(play, "fremen")).containsExactly("pass");
    }

    @ParameterizedTest
    @ValueSource(strings = {"easy", "normal", "hard", "expert"})
    @Covers("SECRET-17")
    void itsPlanDoesNotDependOnTheOtherSidesSecrets(String level) {
        Play armed = begun(inCarthag("emperor", 7, "guild", 6)
                .hand("emperor", "chaumas", "stunner", "shield")
                .hand("guild", "snooper", "lasgun")
                .traitors("guild", "hasimir-fenring")
                .spice("guild", 30));
        Play bluffing = begun(inCarthag("emperor", 7, "guild", 6)
                .hand("emperor", "chaumas", "stunner", "shield")
                .hand("guild", "baliset", "shield")
                .traitors("guild", "stilgar")
                .spice("guild", 0));
        armed.as("guild").plans(5, "staban-tuek", "weapon", "lasgun");
        bluffing.as("guild").plans(0, "esmar-tuek");

        assertThat(choices(level, armed, "emperor")).isEqualTo(choices(level, bluffing, "emperor"));
    }
}
