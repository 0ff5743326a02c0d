package org.sietch.classic.diplomacy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sietch.classic.Classic.advanced;
import static org.sietch.classic.Classic.basic;
import static org.sietch.classic.Classic.fight;
import static org.sietch.classic.Classic.idleUntil;
import static org.sietch.classic.Classic.nexus;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;

import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Seat;
import org.sietch.kernel.prompt.Refusal;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;

class DiplomacyTest {
    @Test
    @Covers({"ALLY-1", "ALLY-2"})
    void anOfferIsPrivateAndLapsesWithTheNexus() {
        var game = nexus(basic(GUILD, EMPEROR, FREMEN));
        var before = game.received(FREMEN);
        game.as(EMPEROR).isRefused("accept-alliance");
        game.as(GUILD).sends("offer-alliance", "target", EMPEROR);
        assertThat(game.received(FREMEN)).isEqualTo(before);
        assertThat(game.fork().finishPhase().nextPhase().as(EMPEROR).actions())
                .doesNotContain("accept-alliance", "offer-alliance");

        game.as(EMPEROR).sends("accept-alliance").expect(GUILD).ally(EMPEROR);
        game.as(FREMEN).isRefused("offer-alliance");
        assertThat(game.chronicle(FREMEN)).contains("form an alliance");
        game.as(GUILD).sends("break-alliance").as(GUILD).isRefused("offer-alliance");
    }

    @Test
    @Covers({"ALLY-3", "ALLY-4"})
    void aChangeOfAlliancesAsksEveryoneAgain() {
        var game = nexus(basic(GUILD, EMPEROR, FREMEN).allied(GUILD, EMPEROR));
        game.fork().finishPhase().expect(GUILD).ally(EMPEROR);
        game.as(FREMEN)
                .passes()
                .as(GUILD)
                .passes()
                .as(EMPEROR)
                .sends("break-alliance")
                .expectAwaited(GUILD, EMPEROR, FREMEN)
                .expect(GUILD)
                .ally(null);
        game.as(FREMEN)
                .passes()
                .as(GUILD)
                .sends("offer-alliance", "target", FREMEN)
                .as(FREMEN)
                .sends("accept-alliance")
                .expectAwaited(GUILD, EMPEROR, FREMEN)
                .expect(GUILD)
                .ally(FREMEN);
    }

    @Test
    @Covers("ALLY-5")
    void twoPlayersSkipTheNexusButStillRide() {
        var game = nexus(basic(GUILD, FREMEN).forces(FREMEN, 2, "sihaya-ridge")).expectAwaited(FREMEN);
        assertThat(game.as(FREMEN).actions()).contains("ride").doesNotContain("offer-alliance");
    }

    @Test
    @Covers({"ALLY-13", "ALLY-14", "SECRET-9"})
    void aDealIsPrivateUntilStruckAndMovesOnlySpice() {
        var game = basic(GUILD, EMPEROR, FREMEN).hand(GUILD, "lasgun").at(Phases.CHARITY);
        var before = game.received(FREMEN);
        game.as(GUILD)
                .sends("offer-deal", "target", EMPEROR, "terms", "I give you my {0} <Lasgun>", "gives", 1, "asks", 4);
        assertThat(game.received(FREMEN)).isEqualTo(before);

        game.as(EMPEROR).sends("accept-deal").expect(GUILD).spice(9).bribes(4).hand("lasgun");
        game.expect(EMPEROR).spice(6).bribes(1);
        game.as(GUILD).sends("cancel-deal");
        assertThat(game.view(FREMEN)).contains("I give you my {0} <Lasgun>");
        assertThat(game.as(EMPEROR).sends("cancel-deal").view(FREMEN)).doesNotContain("I give you");
    }

    @Test
    @Covers("ALLY-13")
    void anOfferHoldsItsSpiceUntilItIsChangedOrDropped() {
        var game = basic(GUILD, EMPEROR, FREMEN)
                .at(Phases.CHARITY)
                .as(GUILD)
                .sends("offer-deal", "target", EMPEROR, "terms", "Peace", "gives", 8);
        var acceptance = game.as(EMPEROR).input("accept-deal");
        assertThatThrownBy(() -> game.fork()
                        .as(GUILD)
                        .sends("offer-deal", "target", EMPEROR, "terms", "Peace", "asks", 8)
                        .apply(acceptance))
                .isInstanceOf(Refusal.class);
        game.as(GUILD).isRefused("bribe", "target", FREMEN, "amount", 3);
        game.as(GUILD).isRefused("offer-deal", "target", FREMEN, "terms", "War", "gives", 3);
        game.fork().as(GUILD).sends("offer-deal", "target", EMPEROR, "terms", "Peace", "gives", 10);
        game.fork()
                .as(GUILD)
                .sends("bribe", "target", FREMEN, "amount", 2)
                .apply(acceptance)
                .expect(EMPEROR)
                .bribes(8);
        game.as(EMPEROR).sends("drop-deal-offer").as(GUILD).sends("bribe", "target", FREMEN, "amount", 10);
        assertThat(game.chronicle(FREMEN)).doesNotContain("Peace");
    }

    @Test
    @Covers({"BASE-C12", "ALLY-15", "CHARITY-1", "WIN-1", "FIELD-C9"})
    void aBribeWaitsForTheMentatPause() {
        var game = basic(FREMEN, GUILD)
                .spice(FREMEN, 1)
                .at(Phases.CHARITY)
                .as(GUILD)
                .sends("bribe", "amount", 5);
        assertThat(game.table().seenBy(null).count(Spice.bribes(new Seat(FREMEN)), Spice.GOOD))
                .isEqualTo(5);
        game.as(FREMEN).sends("claim-charity").allPass().nextPhase().as(FREMEN).isRefused("bid", "amount", 3);
        idleUntil(game, 3, Phases.STORM).expect(FREMEN).spice(7).bribes(0);
    }

    @Test
    @Covers({"ALLY-10", "ALLY-16"})
    void alliesCannotHandOverSpice() {
        var guild = basic(GUILD, FREMEN, EMPEROR)
                .allied(GUILD, FREMEN)
                .at(Phases.CHARITY)
                .as(GUILD);
        assertThat(guild.options("bribe", "target")).containsExactly(EMPEROR);
        assertThat(guild.draft("offer-deal", "target", FREMEN, "terms", "Take it"))
                .doesNotContain("gives");
    }

    @Test
    @Covers("EMP-4")
    void theEmperorsGiftIsPublicButNotItsAmount() {
        IntFunction<Play> gift = amount -> basic(EMPEROR, FREMEN, GUILD)
                .allied(EMPEROR, FREMEN)
                .hand(GUILD, "karama")
                .at(Phases.CHARITY)
                .as(EMPEROR)
                .sends("give-spice", "amount", amount);
        var game = gift.apply(4).allow("emperor.gift");
        game.expect(FREMEN).spice(14);
        game.as(FREMEN).isRefused("give-spice");
        assertThat(game.received(GUILD)).isEqualTo(gift.apply(1).allPass().received(GUILD));

        var cancelled = gift.apply(4).as(GUILD).cancels("emperor.gift");
        cancelled.as(EMPEROR).isRefused("give-spice");
        cancelled
                .finishPhase()
                .nextPhase()
                .as(EMPEROR)
                .sends("give-spice", "amount", 1)
                .expect(FREMEN)
                .spice(11);
    }

    @Test
    @Covers({"ALLY-13", "SECRET-2"})
    void acceptingADealTellsNothingOfASealedPlan() {
        IntFunction<Play> accepted = support -> fight(
                        advanced(GUILD, EMPEROR).forces(GUILD, 5, "carthag").forces(EMPEROR, 1, "carthag"))
                .as(GUILD)
                .sends("offer-deal", "terms", "No Lasgun", "gives", 8)
                .as(GUILD)
                .plans(support, "staban-tuek", "spice", support)
                .as(EMPEROR)
                .sends("accept-deal");
        assertThat(accepted.apply(2).received(EMPEROR))
                .isEqualTo(accepted.apply(0).received(EMPEROR));
        assertThatThrownBy(() -> accepted.apply(3)).hasMessageContaining("guild to send battle-plan");
    }
}
