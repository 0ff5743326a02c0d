package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.bots.Seated.CLASSIC;
import static org.sietch.bots.Seated.acts;
import static org.sietch.bots.Seated.mind;
import static org.sietch.bots.Seated.values;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sietch.api.content.Card;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Seat;
import org.sietch.testkit.scenario.Play;

/** The upper levels remember what they saw, and plan battles by it. */
class CountingTest {
    /** The Guild beats the Fremen with these cards, and must then face the Emperor in Carthag. */
    private static Play afterTheGuildPlayed(String weapon, String defense, String... emperorsHand) {
        Play play = CLASSIC.basic(GUILD, FREMEN, EMPEROR)
                .forces(GUILD, 3, "arrakeen")
                .forces(FREMEN, 1, "arrakeen")
                .forces(GUILD, 6, "carthag")
                .forces(EMPEROR, 6, "carthag")
                .hand(GUILD, weapon, defense)
                .hand(EMPEROR, emperorsHand)
                .at("battle")
                .as(GUILD)
                .sends("choose-battle", "territory", "arrakeen")
                .as(GUILD)
                .plans(1, "master-bewt", "weapon", weapon, "defense", defense)
                .as(FREMEN)
                .plans(0, "jamis");
        while (!play.as(GUILD).actions().contains("keep-cards")) play.allPass();
        return play.as(GUILD)
                .sends("keep-cards")
                .passWindows()
                .as(GUILD)
                .sends("choose-battle")
                .passWindows();
    }

    @ParameterizedTest
    @ValueSource(strings = {"hard", "expert"})
    void itGuardsAgainstTheWeaponThatItSawKept(String level) {
        Function<String, List<Object>> defense =
                weapon -> values(level, afterTheGuildPlayed(weapon, "shield", "shield", "snooper"), EMPEROR, "defense");

        assertThat(defense.apply("chaumas")).containsExactly("snooper");
        assertThat(defense.apply("crysknife")).containsExactly("shield");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hard", "expert"})
    void itStrikesWhereTheDefenseThatItSawDoesNotGuard(String level) {
        Function<String, List<Object>> weapon = defense -> values(
                level, afterTheGuildPlayed("chaumas", defense, "stunner", "gom-jabbar", "snooper"), EMPEROR, "weapon");

        assertThat(weapon.apply("shield")).containsExactly("gom-jabbar");
        assertThat(weapon.apply("snooper")).containsExactly("stunner");
    }

    @Test
    void theNormalLevelDoesNotCount() {
        Function<String, List<Object>> defense =
                weapon -> values(afterTheGuildPlayed(weapon, "shield", "shield", "snooper"), EMPEROR, "defense");

        assertThat(defense.apply("chaumas")).isEqualTo(defense.apply("crysknife"));
    }

    @Test
    void aCardThatItSawDiscardedOrKeptIsNoLongerAnywhere() {
        Play play = afterTheGuildPlayed("lasgun", "snooper", "baliset");

        assertThat(mind("hard", play, EMPEROR).unseen()).extracting(Card::id).doesNotContain("lasgun", "baliset");
        assertThat(mind("normal", play, EMPEROR).unseen()).extracting(Card::id).contains("lasgun");
    }

    @Test
    void atreidesFollowsTheCardsThatItSawSold() {
        Play play = CLASSIC.basic(ATREIDES, GUILD, FREMEN).deck("lasgun").at("bidding");
        play.as(ATREIDES)
                .passes()
                .as(GUILD)
                .bids(1)
                .as(FREMEN)
                .passes()
                .as(ATREIDES)
                .passes()
                .passWindows();

        assertThat(mind("hard", play, ATREIDES).sighting(new Seat(GUILD)).known())
                .extracting(Card::id)
                .containsExactly("lasgun");
        assertThat(mind("hard", play, FREMEN).sighting(new Seat(GUILD)).known()).isEmpty();
    }

    /** Without alliances nothing changes hands in private, so the count is exact. */
    @Test
    void itsCountOfEveryPurseIsRightThroughThreeTurns() {
        Play play = CLASSIC.advanced(EMPEROR, GUILD).fromSetup();
        Seat guild = new Seat(GUILD);
        Set<Integer> purses = new HashSet<>();
        while (play.table().turn() < 4 && !play.match().pause().over()) {
            if (!play.phaseOver()) {
                acts("hard", play, play.awaited().get(0));
                continue;
            }
            purses.add(Spice.of(play.table(), guild));
            assertThat(mind("hard", play, EMPEROR).spice(guild)).isEqualTo(Spice.of(play.table(), guild));
            play.nextPhase();
        }

        assertThat(purses).hasSizeGreaterThan(3);
    }

    @Test
    void theExpertForbidsTheDefenseThatItSawAgainstItsWeapon() {
        Play play = CLASSIC.basic(SISTERS, GUILD, FREMEN)
                .forces(SISTERS, 5, "carthag")
                .forces(GUILD, 5, "carthag")
                .hand(SISTERS, "lasgun", "snooper")
                .hand(GUILD, "shield", "baliset", "kulon")
                .fight();

        assertThat(values("expert", play, SISTERS, "subject")).containsAnyOf("defense-projectile");
        assertThat(values("hard", play, SISTERS, "subject")).doesNotContain("defense-projectile");
    }

    @ParameterizedTest
    @ValueSource(strings = {Seated.HARD_AT_BEST, "expert"})
    void atreidesSpendsItsKaramaToSeeAPlanAndThenJustBeatsIt(String level) {
        Play play = CLASSIC.advanced(ATREIDES, GUILD, FREMEN)
                .forces(ATREIDES, 10, "carthag")
                .forces(GUILD, 8, "carthag")
                .forces(GUILD, 1, "arrakeen")
                .forces(GUILD, 1, "tueks-sietch")
                .hand(ATREIDES, "karama")
                .fight()
                .passWindows()
                .as(ATREIDES)
                .passes();

        assertThat(acts(level, play, ATREIDES).type()).isEqualTo("inspect-plan");
        play.as(GUILD).plans(3, "staban-tuek", "spice", 0);
        // The aggressor wins a tie, and its best leaders are as strong as Staban Tuek.
        assertThat(values(level, play, ATREIDES, "dial")).containsExactly("3");
    }
}
