package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.bots.Seated.RICHESE;
import static org.sietch.bots.Seated.acts;
import static org.sietch.bots.Seated.choice;
import static org.sietch.bots.Seated.types;
import static org.sietch.bots.Seated.values;

import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.sietch.testkit.scenario.Play;

class RicheseCardsTest {
    private static Play battle(int own, int theirs, String card) {
        Play play = RICHESE.basic("emperor", "guild", "richese")
                .forces("emperor", own, "carthag")
                .forces("guild", theirs, "carthag")
                .hand("emperor", card)
                .at("battle");
        acts(play, "emperor");
        return play.passWindows();
    }

    @Test
    void stoneBurnerIsPlayedWithNoDialAndOnlyByTheLargerForce() {
        assertThat(choice(battle(6, 5, "stone-burner"), "emperor", 1).fields())
                .containsEntry("weapon", "stone-burner")
                .containsEntry("dial", "0");
        assertThat(values(battle(5, 6, "stone-burner"), "emperor", "weapon")).containsExactly("none");
    }

    @Test
    void mirrorWeaponFillsAnEmptySlot() {
        assertThat(values(battle(5, 6, "mirror-weapon"), "emperor", "weapon")).containsExactly("mirror-weapon");
    }

    @Test
    void richeseSellsJunkOnTheBlackMarketAndKeepsItsWeapon() {
        Function<String[], Play> holding = cards ->
                RICHESE.advanced("richese", "guild").hand("richese", cards).at("bidding");

        assertThat(values(holding.apply(new String[] {"crysknife", "baliset"}), "richese", "card"))
                .containsExactly("baliset");
        assertThat(types(holding.apply(new String[] {"crysknife"}), "richese")).containsExactly("pass");
    }
}
