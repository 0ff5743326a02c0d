package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.bots.Seated.acts;
import static org.sietch.bots.Seated.types;
import static org.sietch.bots.Seated.values;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.MORITANI;

import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Territory;
import org.sietch.api.cards.Cards;
import org.sietch.api.turn.Phases;
import org.sietch.classic.ClassicPlugin;
import org.sietch.moritani.MoritaniPlugin;
import org.sietch.moritani.terror.Face;
import org.sietch.moritani.terror.Terror;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.testkit.scenario.Scenarios;

class MoritaniTest {
    private static final Scenarios GAMES = Scenarios.of(new ClassicPlugin(), new MoritaniPlugin());

    @Test
    void itPlantsExtortionFirstAndInACity() {
        var game = start().at(Phases.MENTAT);
        assertThat(values(game, MORITANI, "terror")).containsExactly("extortion");
        assertThat(values(game, MORITANI, "territory")).isSubsetOf("arrakeen", "carthag");
    }

    @Test
    void atomicsAreNotSetOffUnderItsOwnForcesButMovedAway() {
        assertThat(types(entered(start(), Face.ATOMICS), MORITANI)).containsExactly("reveal-terror");
        assertThat(types(entered(start().forces(MORITANI, 4, "carthag"), Face.ATOMICS), MORITANI))
                .containsExactly("pass");

        var game = planted(start(), Face.ATOMICS)
                .forces(MORITANI, 4, "carthag")
                .arrange(it -> it.pieces(Terror.SUPPLY).forEach(token -> it.move(token, Terror.SUPPLY, Cards.REMOVED)))
                .at(Phases.MENTAT);
        assertThat(types(game, MORITANI)).containsExactly("move-terror");
    }

    @Test
    void aStrongEntrantIsOfferedAnAllianceAndAcceptsIfItHasNone() {
        var game = entered(start().forces(EMPEROR, 2, "arrakeen"), Face.ROBBERY);
        assertThat(acts(game, MORITANI).type()).isEqualTo("enemy-of-my-enemy");
        acts(game, EMPEROR);
        game.expect(MORITANI).ally(EMPEROR);

        game = entered(start().allied(EMPEROR, GUILD), Face.ROBBERY)
                .as(MORITANI)
                .sends("enemy-of-my-enemy");
        assertThat(types(game, EMPEROR)).containsExactly("pass");
    }

    @Test
    void sabotagePlantsOnlyAWorthlessCard() {
        Function<String, Play> holding = card -> entered(start().hand(MORITANI, card), Face.SABOTAGE)
                .as(MORITANI)
                .sends("reveal-terror");
        assertThat(types(holding.apply("kulon"), MORITANI)).containsExactly("plant-card");
        assertThat(types(holding.apply("stunner"), MORITANI)).containsExactly("pass");
    }

    @Test
    void onlyTheRichBuyOffExtortion() {
        Function<Integer, Play> asked = spice -> entered(start().spice(EMPEROR, spice), Face.EXTORTION)
                .as(MORITANI)
                .sends("reveal-terror")
                .idleUntil(2, Phases.MENTAT);
        assertThat(types(asked.apply(30), EMPEROR)).containsExactly("pay-extortion");
        assertThat(types(asked.apply(8), EMPEROR)).containsExactly("pass");
    }

    @Test
    void afterADefeatItAssassinatesTheStrongestLeader() {
        var game = GAMES.advanced(MORITANI, EMPEROR)
                .traitors(MORITANI, "bashar", "hasimir-fenring")
                .forces(MORITANI, 1, "carthag")
                .forces(EMPEROR, 1, "carthag")
                .fight()
                .as(MORITANI)
                .plans(0, "vando-terboli")
                .as(EMPEROR)
                .plans(0, "caid")
                .allPass();
        assertThat(values(game, MORITANI, "traitor")).containsExactly("hasimir-fenring");
    }

    private static Scenario start() {
        return GAMES.basic(EMPEROR, MORITANI, GUILD);
    }

    private static Scenario planted(Scenario start, Face face) {
        return start.arrange(game -> game.move(face.piece(), Terror.SUPPLY, Terror.lair(new Territory("carthag"))));
    }

    private static Play entered(Scenario start, Face face) {
        return planted(start, face)
                .at(Phases.SHIPMENT)
                .as(EMPEROR)
                .ships(3, "carthag")
                .passWindows();
    }
}
