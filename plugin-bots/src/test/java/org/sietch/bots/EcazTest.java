package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.bots.Seated.acts;
import static org.sietch.bots.Seated.types;
import static org.sietch.bots.Seated.values;
import static org.sietch.testkit.scenario.Factions.ECAZ;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;

import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Territory;
import org.sietch.api.turn.Phases;
import org.sietch.classic.ClassicPlugin;
import org.sietch.ecaz.EcazPlugin;
import org.sietch.ecaz.ambassador.Ambassador;
import org.sietch.ecaz.ambassador.Ambassadors;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.testkit.scenario.Scenarios;

class EcazTest {
    private static final Scenarios GAMES =
            Scenarios.of(new ClassicPlugin(), new EcazPlugin()).withModule("ecaz-moritani-cards");
    private static final String TRIGGER = "trigger-ambassador";

    @Test
    void itPlacesAmbassadorsOnlyWithSpiceToSpare() {
        assertThat(types(GAMES.basic(ECAZ, GUILD).at(Phases.REVIVAL), ECAZ)).containsExactly("place-ambassador");
        assertThat(types(GAMES.basic(ECAZ, GUILD).spice(ECAZ, 4).at(Phases.REVIVAL), ECAZ))
                .containsExactly("pass");
    }

    @Test
    void aPurchaseThatItCannotMakeGoesToItsAllyOrWaits() {
        assertThat(values(offered(allied(), Ambassador.RICHESE), ECAZ, "beneficiary"))
                .containsExactly(ECAZ);
        assertThat(values(offered(allied().spice(ECAZ, 2), Ambassador.RICHESE), ECAZ, "beneficiary"))
                .containsExactly(GUILD);
        assertThat(types(offered(GAMES.basic(HARKONNEN, ECAZ).spice(ECAZ, 2), Ambassador.RICHESE), ECAZ))
                .containsExactly("pass");
    }

    @Test
    void theTleilaxuTokenWaitsForTheDeadAndThenRevivesFour() {
        assertThat(types(offered(allied(), Ambassador.TLEILAXU), ECAZ)).containsExactly("pass");
        var game = offered(allied().tanks(ECAZ, 6), Ambassador.TLEILAXU);
        assertThat(acts(game, ECAZ).type()).isEqualTo(TRIGGER);
        acts(game, ECAZ);
        game.expect(ECAZ).tanks(2);
    }

    @Test
    void itSellsOnlyPoorCardsAndSendsReservesToAStronghold() {
        var game = offered(allied().hand(ECAZ, "kulon", "stunner"), Ambassador.CHOAM);
        acts(game, ECAZ);
        acts(game, ECAZ);
        game.expect(ECAZ).hand("stunner").spice(13);

        game = offered(allied(), Ambassador.GUILD);
        acts(game, ECAZ);
        assertThat(values(game, ECAZ, "to"))
                .allMatch(to -> to.toString().matches("(arrakeen|carthag|.*sietch.*):\\d+"));
    }

    @Test
    void anAllyAcceptsOnlyADivisionThatIsAtLeastFair() {
        var game = allied().forces(ECAZ, 2, "red-chasm")
                .forces(GUILD, 2, "red-chasm")
                .spiceAt("red-chasm", 8)
                .at(Phases.COLLECTION);
        assertThat(values(game, ECAZ, "amount")).containsExactly(4);
        assertThat(types(game.fork().as(ECAZ).sends("propose-division", "amount", 1), GUILD))
                .containsExactly("accept-division");
        assertThat(types(game.as(ECAZ).sends("propose-division", "amount", 5), GUILD))
                .containsExactly("pass");
    }

    @Test
    void theAllyWithTheBetterLeadersLeads() {
        var game = allied().dead("staban-tuek")
                .forces(ECAZ, 2, "carthag")
                .forces(GUILD, 2, "carthag")
                .forces(HARKONNEN, 2, "carthag")
                .at(Phases.BATTLE)
                .as(HARKONNEN)
                .sends("choose-battle", "opponent", GUILD);
        assertThat(values(game, ECAZ, "lead")).containsExactly(ECAZ);
    }

    @Test
    void unarmedItDuelsAStrongerLeader() {
        var game = GAMES.advanced(HARKONNEN, ECAZ)
                .hand(ECAZ, "karama")
                .forces(ECAZ, 4, "carthag")
                .forces(HARKONNEN, 4, "carthag")
                .fight();
        assertThat(types(game, ECAZ)).containsExactly("declare-duel");
    }

    @Test
    void recruitsIsPlayedWhenItHelpsTheHolderMost() {
        Function<String, Play> dead = faction -> GAMES.basic(ECAZ, HARKONNEN)
                .hand(ECAZ, "recruits")
                .tanks(faction, 8)
                .at(Phases.REVIVAL);
        assertThat(types(dead.apply(ECAZ), ECAZ)).containsExactly("recruits");
        assertThat(types(dead.apply(HARKONNEN), ECAZ)).containsExactly("pass");
    }

    @Test
    void itReinforcesAnEvenFightAndWithdrawsFromALostOne() {
        Function<Integer, Play> against = foes -> GAMES.basic(GUILD, HARKONNEN)
                .hand(GUILD, "reinforcements", "harass-and-withdraw")
                .forces(GUILD, 4, "carthag")
                .forces(HARKONNEN, foes, "carthag")
                .fight();
        assertThat(values(against.apply(4), GUILD, "weapon")).containsExactly("reinforcements");
        assertThat(values(against.apply(12), GUILD, "weapon")).containsExactly("harass-and-withdraw");
    }

    private static Scenario allied() {
        return GAMES.basic(HARKONNEN, ECAZ, GUILD).allied(ECAZ, GUILD);
    }

    private static Play offered(Scenario start, Ambassador token) {
        return start.arrange(game -> game.move(
                        token.piece(),
                        game.pieces(Ambassadors.POOL).contains(token.piece()) ? Ambassadors.POOL : Ambassadors.SUPPLY,
                        Ambassadors.post(new Territory("carthag"))))
                .at(Phases.SHIPMENT)
                .as(HARKONNEN)
                .ships(2, "carthag")
                .passWindows();
    }
}
