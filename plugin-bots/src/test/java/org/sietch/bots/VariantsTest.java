package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.IXIANS;
import static org.sietch.testkit.scenario.Factions.RICHESE;

import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.content.Leader;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.classic.ClassicPlugin;
import org.sietch.classic.phase.BlowPhase;
import org.sietch.homeworlds.HomeworldsPlugin;
import org.sietch.ixians.IxiansPlugin;
import org.sietch.ixians.stronghold.MobileStronghold;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.nexus.NexusPlugin;
import org.sietch.richese.RichesePlugin;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.testkit.scenario.Scenarios;
import org.sietch.testkit.sim.RandomBot;
import org.sietch.variants.VariantsPlugin;
import org.sietch.variants.discoveries.Discoveries;
import org.sietch.variants.discoveries.Find;
import org.sietch.variants.discoveries.Sites;
import org.sietch.variants.skills.LeaderSkills;
import org.sietch.variants.skills.Skill;
import org.sietch.variants.skills.SkillDeck;
import org.sietch.variants.strongholds.StrongholdCard;
import org.sietch.variants.strongholds.StrongholdCards;

/** How the normal bot uses Leader Skills, Stronghold Cards and Discoveries. */
class VariantsTest {
    private static final Scenarios PLAIN = Scenarios.of(
            new ClassicPlugin(),
            new RichesePlugin(),
            new NexusPlugin(),
            new HomeworldsPlugin(),
            new IxiansPlugin(),
            new VariantsPlugin());
    private static final Scenarios SKILLS = PLAIN.withModule(LeaderSkills.MODULE);
    private static final Scenarios FINDS = PLAIN.withModule(Discoveries.MODULE);
    private static final String FLAT = "the-great-flat";

    @Test
    void itGivesASkillToItsStrongestLeader() {
        assertThat(Seated.values(SKILLS.basic(GUILD, EMPEROR).fromSetup(), GUILD, "leader"))
                .containsExactly("staban-tuek");
    }

    @Test
    void aStrongSkilledLeaderFightsAndAWeakOneStaysInFront() {
        assertThat(Seated.types(duel("guild-rep", Skill.WARMASTER).fight(), GUILD))
                .containsExactly("leave-leader-in-front");
        var game = duel("master-bewt", Skill.SPICE_BANKER).fight();
        assertThat(Seated.acts(game, GUILD).type()).isEqualTo("take-leader-behind");
        assertThat(Seated.values(game, GUILD, "leader")).containsExactly("master-bewt");
        assertThat(Seated.values(game, GUILD, "boost")).containsExactly(3);
    }

    @Test
    void aPlanetologistWieldsASpareCard() {
        var game = duel("staban-tuek", Skill.PLANETOLOGIST).hand(GUILD, "hajr").fight();
        Seated.acts(game, GUILD);
        assertThat(Seated.values(game, GUILD, "weapon")).containsExactly("hajr");
    }

    @Test
    void aMentatAsksForTheLasgunAndIsShownTheWorstCard() {
        var game = duel("staban-tuek", Skill.MENTAT)
                .hand(EMPEROR, "chaumas", "kulon")
                .fight();
        assertThat(Seated.acts(game, GUILD).fields()).containsEntry("card", "lasgun");
        assertThat(Seated.values(game, EMPEROR, "card")).containsExactly("kulon");
    }

    @Test
    void aBeatenDiplomatRetreatsWithAllItCan() {
        var game = duel("master-bewt", Skill.DIPLOMAT).fight().as(GUILD).sends("take-leader-behind");
        game.as(GUILD)
                .plans(0, "master-bewt")
                .as(EMPEROR)
                .plans(0, "hasimir-fenring")
                .allPass();
        Seated.acts(game, GUILD);
        game.expect(GUILD).tanks(3);
    }

    @Test
    void aBureaucratTaxesEveryoneButItsAlly() {
        Function<String, Play> paid = payee -> SKILLS.basic(GUILD, EMPEROR, HARKONNEN, FREMEN)
                .allied(FREMEN, EMPEROR)
                .arrange(skilled("jamis", Skill.BUREAUCRAT))
                .at(Phases.SHIPMENT)
                .as(GUILD)
                .sends("bribe", "target", payee, "amount", 5);
        assertThat(Seated.types(paid.apply(HARKONNEN), FREMEN)).containsExactly("tax-payment");
        assertThat(Seated.types(paid.apply(EMPEROR), FREMEN)).containsExactly("pass");
    }

    @Test
    void itTakesWhatASmugglerAndASandmasterOffer() {
        var shipped = SKILLS.advanced(EMPEROR, HARKONNEN)
                .arrange(skilled("caid", Skill.SMUGGLER))
                .at(Phases.SHIPMENT)
                .as(EMPEROR)
                .ships(1, FLAT);
        Seated.acts(shipped, EMPEROR);
        shipped.expect(EMPEROR).elites(1, FLAT);
        var moved = SKILLS.basic(EMPEROR, HARKONNEN)
                .arrange(skilled("caid", Skill.SANDMASTER))
                .forces(EMPEROR, 1, "funeral-plain")
                .spiceAt(FLAT, 4)
                .at(Phases.SHIPMENT)
                .as(EMPEROR)
                .moves(1, "funeral-plain", FLAT);
        assertThat(Seated.types(moved, EMPEROR)).containsExactly("gather-spice");
    }

    @Test
    void theMobileStrongholdBorrowsWhatSuitsTheHand() {
        var game = PLAIN.withModule(StrongholdCards.MODULE)
                .advanced(GUILD, EMPEROR, IXIANS)
                .arrange(it -> {
                    it.set(MobileStronghold.ANCHOR, Location.of("red-chasm:7"));
                    it.set(StrongholdCard.HOLDER.about(StrongholdCard.HIDDEN_MOBILE_STRONGHOLD), new Seat(GUILD));
                })
                .forces(GUILD, 2, "hidden-mobile-stronghold")
                .forces(EMPEROR, 1, "hidden-mobile-stronghold")
                .forces(GUILD, 1, "arrakeen")
                .forces(GUILD, 1, "carthag")
                .hand(GUILD, "shield")
                .fight();
        assertThat(Seated.values(game, GUILD, "benefit")).containsExactly("carthag");
    }

    @Test
    void itRevealsATokenAndMovesIn() {
        var game = FINDS.basic(EMPEROR, GUILD)
                .forces(EMPEROR, 3, "gara-kulon")
                .arrange(it -> it.move(
                        Find.CISTERN.piece(),
                        Find.Pile.HIEREG.stock(),
                        Find.Pile.HIEREG.at(Location.of("gara-kulon:8"))))
                .at(Phases.COLLECTION);
        Seated.acts(game, EMPEROR);
        Seated.acts(game.idleUntil(3, Phases.STORM), EMPEROR);
        game.expect(EMPEROR).forces(3, "cistern");
    }

    @Test
    void withNothingBetterToDoItShipsOneForceToATokenOrAnEmptyPlace() {
        Supplier<Scenario> quiet = () -> {
            var scenario = FINDS.basic(EMPEROR, GUILD).spice(EMPEROR, 4);
            Stream.of("arrakeen", "carthag", "sietch-tabr").forEach(held -> scenario.forces(GUILD, 6, held));
            Stream.of("tueks-sietch", "habbanya-sietch").forEach(held -> scenario.forces(EMPEROR, 8, held));
            return scenario;
        };
        Location at = Location.of("gara-kulon:8");
        var token = quiet.get()
                .arrange(it -> it.move(Find.SHRINE.piece(), Find.Pile.HIEREG.stock(), Find.Pile.HIEREG.at(at)))
                .at(Phases.SHIPMENT);
        Seated.acts(token, EMPEROR);
        token.expect(EMPEROR).forces(1, "gara-kulon");
        var place = quiet.get()
                .arrange(it -> Sites.open(it, Find.CISTERN, Find.Pile.HIEREG.stock(), at))
                .at(Phases.SHIPMENT);
        Seated.acts(place, EMPEROR);
        place.expect(EMPEROR).forces(1, "cistern");
    }

    @Test
    void anOccupierPicksAValuableCacheCard() {
        var game = PLAIN.withModule(Homeworld.MODULE)
                .basic(RICHESE, GUILD)
                .tanks(RICHESE, 20)
                .forces(GUILD, 1, RICHESE)
                .at(Phases.BIDDING);
        game.as(RICHESE).sends("announce-cache-lot", "timing", "first");
        assertThat(Seated.values(game, GUILD, "card")).hasSize(1).doesNotContain("distrans");
    }

    @Test
    void itSteersTheStormOntoOthersAndOffItself() {
        BiFunction<String, String, Play> dialed = (faction, where) -> FINDS.basic(EMPEROR, GUILD)
                .turn(3)
                .storm(4)
                .arrange(it -> Sites.open(
                        it, Find.ECOLOGICAL_TESTING_STATION, Find.Pile.HIEREG.stock(), Location.of("meridian:1")))
                .forces(EMPEROR, 1, "ecological-testing-station")
                .forces(faction, 3, where)
                .at(Phases.STORM)
                .as(EMPEROR)
                .sends("dial-storm", "sectors", 1)
                .as(GUILD)
                .sends("dial-storm", "sectors", 1);
        assertThat(Seated.values(dialed.apply(GUILD, "red-chasm"), EMPEROR, "nudge"))
                .containsExactly("one-more");
        assertThat(Seated.values(dialed.apply(EMPEROR, "south-mesa:6"), EMPEROR, "nudge"))
                .containsExactly("one-less");
        assertThat(Seated.types(dialed.apply(EMPEROR, "red-chasm"), EMPEROR)).containsExactly("pass");
    }

    @Test
    void theUnalliedVoteForANexusAndTheFremenRide() {
        var game = FINDS.basic(FREMEN, EMPEROR, GUILD)
                .allied(EMPEROR, GUILD)
                .spiceDeck("great-maker", "oh-gap")
                .arrange(it -> it.set(new BlowPhase.Pile("a").lastTerritory(), new Territory("red-chasm")))
                .at(Phases.BLOW);
        assertThat(Stream.of(FREMEN, EMPEROR, GUILD, FREMEN)
                        .map(seat -> Seated.acts(game, seat).type()))
                .containsExactly("vote-for-nexus", "pass", "pass", "ride-great-maker");
    }

    @Test
    @Covers({"NEXUS-C79", "NRICH-52"})
    void everyBotTakesOnePaidForceBesideAPairIfItCan() {
        Map.of(2, 1, 1, 0).forEach((spice, paid) -> {
            var game = PLAIN.withModule(NexusCards.MODULE)
                    .withModule(Homeworld.MODULE)
                    .basic(RICHESE, GUILD)
                    .nexusCard(RICHESE, RICHESE)
                    .spice(RICHESE, spice)
                    .at(Phases.SHIPMENT);
            assertThat(Seated.values(game, RICHESE, "noFieldReserves")).containsExactly(paid);
            var random = new SplittableRandom(1);
            assertThat(Stream.generate(() -> new RandomBot()
                                    .decide(game.match().pause().seatView(new Seat(RICHESE)), random)
                                    .orElseThrow()
                                    .input())
                            .limit(300)
                            .filter(input -> input.type().equals("two-no-fields")
                                    && input.fields().get("to").toString().matches("carthag.*|arrakeen.*|.*sietch.*")))
                    .isNotEmpty()
                    .allSatisfy(input -> assertThat(input.fields()).containsEntry("noFieldReserves", paid));
        });
    }

    @Test
    void itPricesPaidForcesThatAnAllysPledgeCouldPayFor() {
        var game = PLAIN.withModule(Homeworld.MODULE)
                .basic(RICHESE, GUILD, EMPEROR)
                .allied(RICHESE, EMPEROR)
                .arrange(it ->
                        it.transfer(Spice.GOOD, 3, Spice.purse(new Seat(EMPEROR)), Spice.pledgeTo(new Seat(RICHESE))))
                .at(Phases.SHIPMENT);
        assertThat(Seated.choice(game, RICHESE, 1).type()).startsWith("ship");
    }

    private static Scenario duel(String leader, Skill skill) {
        return SKILLS.basic(GUILD, EMPEROR)
                .arrange(skilled(leader, skill))
                .forces(GUILD, 6, FLAT)
                .forces(EMPEROR, 4, FLAT);
    }

    private static Consumer<Game> skilled(String leader, Skill skill) {
        return game -> SkillDeck.give(game, skill, SkillDeck.DECK, game.lookup(Leader.ALL, leader));
    }
}
