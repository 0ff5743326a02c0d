package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.bots.Seated.RICHESE;
import static org.sietch.bots.Seated.acts;
import static org.sietch.bots.Seated.consulted;
import static org.sietch.bots.Seated.types;
import static org.sietch.bots.Seated.values;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Location;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.prompt.Input;
import org.sietch.richese.nofield.Tokens;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.testkit.sim.RandomBot;

/** The normal bot with the advice that Richese's bundle carries. */
class NoFieldTest {
    private static Consumer<Game> marker(int value, String location) {
        return game -> game.move(Tokens.of(value), Tokens.SUPPLY, Tokens.place(Location.of(location)));
    }

    private static Consumer<Game> lastUsed(int value) {
        return game -> game.move(Tokens.of(value), Tokens.SUPPLY, Tokens.FACE_UP);
    }

    private static Scenario richeseFirst() {
        return RICHESE.basic("richese", "emperor", "atreides");
    }

    private static Scenario emperorFirstAndAllied() {
        return RICHESE.basic("emperor", "richese", "atreides").allied("emperor", "richese");
    }

    private static List<Input> turnOf(Play play, String faction) {
        List<Input> sent = new ArrayList<>();
        while (play.passWindows().awaited().equals(List.of(faction))) sent.add(acts(play, faction));
        return sent;
    }

    @Test
    @Covers("NOFIELD-67")
    void itShipsAToken() {
        Play play = richeseFirst().spice("richese", 2).at("shipment");

        assertThat(acts(play, "richese").type()).isEqualTo("ship-no-field");
        assertThat(Tokens.token(play.table())).contains(Tokens.of(5));
    }

    @Test
    @Covers("NOFIELD-67")
    void itMovesItsMarkerFaceDown() {
        Play play = richeseFirst()
                .spice("richese", 0)
                .arrange(marker(5, "imperial-basin:10"))
                .at("shipment");

        assertThat(turnOf(play, "richese")).extracting(Input::type).containsExactly("move", "done");
        assertThat(Tokens.marker(play.table()).orElseThrow().at().id()).isIn("arrakeen:10", "carthag:11");
    }

    @Test
    @Covers("NOFIELD-67")
    void itRevealsAMarkerToShipTheNext() {
        Play play = richeseFirst()
                .spice("richese", 1)
                .arrange(marker(3, "carthag:11"))
                .at("shipment");

        assertThat(turnOf(play, "richese")).extracting(Input::type).startsWith("reveal-no-field", "ship-no-field");
    }

    @Test
    @Covers("NOFIELD-67")
    void itTurnsUpAZeroOnlyWhenTheNextTokenFollows() {
        List<List<String>> turns = new ArrayList<>();
        for (int spice : List.of(0, 1, 4, 30)) {
            for (String location : List.of("carthag:11", "red-chasm:7", "polar-sink")) {
                Play play = richeseFirst()
                        .spice("richese", spice)
                        .spiceAt("red-chasm", 8)
                        .arrange(marker(0, location))
                        .at("shipment");
                turns.add(turnOf(play, "richese").stream().map(Input::type).toList());
                assertThat(consulted(play, "richese", 1)).isEmpty();
            }
        }

        assertThat(turns).anyMatch(turn -> !turn.contains("reveal-no-field"));
        assertThat(turns)
                .filteredOn(turn -> turn.contains("reveal-no-field"))
                .isNotEmpty()
                .allSatisfy(turn -> assertThat(turn).startsWith("reveal-no-field", "ship-no-field"));
    }

    @Test
    @Covers("NOFIELD-67")
    void itDialsForcesThatOnlyItsMarkerWillBring() {
        Play play = richeseFirst()
                .arrange(marker(5, "carthag:11"))
                .forces("emperor", 3, "carthag")
                .at("battle");
        acts(play, "richese");

        assertThat(values(play, "richese", "dial")).isSubsetOf("2", "3", "4", "5");
    }

    @Test
    @Covers({"NOFIELD-67", "RICH-C57"})
    void atreidesAsksForTheDialOfRealForcesButNeverOfAMarker() {
        Function<Scenario, List<Object>> question = scenario -> {
            Play play = scenario.forces("atreides", 5, "carthag").at("battle");
            acts(play, "richese");
            return values(play, "atreides", "element");
        };

        assertThat(question.apply(richeseFirst().forces("richese", 3, "carthag")))
                .containsExactly("dial");
        assertThat(question.apply(richeseFirst().arrange(marker(3, "carthag:11"))))
                .containsExactly("leader");
    }

    @Test
    @Covers({"NOFIELD-68", "RICH-C57"})
    void itOffersItsAllyAFullTokenAtItsOwnCost() {
        for (Map.Entry<Integer, String> next : Map.of(3, "5", 5, "3", 0, "5").entrySet()) {
            Play play = emperorFirstAndAllied().arrange(lastUsed(next.getKey())).at("shipment");

            assertThat(values(play, "richese", "token")).containsExactly(next.getValue());
            assertThat(values(play, "richese", "payer")).containsExactly("richese");
        }
        assertThat(types(emperorFirstAndAllied().spice("richese", 0).at("shipment"), "richese"))
                .containsExactly("pass");
    }

    @Test
    @Covers({"NOFIELD-68", "RICH-C57"})
    void anAllyAcceptsWhatItCanCompleteAndOtherwiseDeclinesAndTakesItsTurn() {
        Function<String, Play> offered = payer -> emperorFirstAndAllied()
                .spice("emperor", 0)
                .forces("emperor", 4, "imperial-basin:10")
                .at("shipment")
                .as("richese")
                .sends("offer-no-field", "token", "5", "to", "sietch-tabr", "payer", payer);

        assertThat(turnOf(offered.apply("richese"), "emperor"))
                .extracting(Input::type)
                .startsWith("accept-no-field");
        assertThat(turnOf(offered.apply("ally"), "emperor"))
                .extracting(Input::type)
                .containsExactly("decline-no-field", "move", "done");
    }

    @Test
    @Covers({"NOFIELD-11", "RICH-C30"})
    void aBotWaitsForAHumansOfferAndForAHumansAnswer() {
        Play play = emperorFirstAndAllied().bot("emperor").at("shipment").expectAwaited("richese");
        assertThat(consulted(play, "emperor", 1)).isEmpty();

        Play human = emperorFirstAndAllied().bot("richese").at("shipment");
        acts(human, "richese");
        assertThat(consulted(human.expectAwaited("emperor"), "richese", 1)).isEmpty();
        assertThat(human.as("emperor").actions()).contains("accept-no-field");
    }

    @Test
    @Covers({"NOFIELD-11", "RICH-C30", "SECRET-17"})
    void botsChooseAlikeWhateverTheMarkerHides() {
        List<Input> againstZero = untilTheReveal(0);

        assertThat(againstZero).extracting(Input::type).contains("ship", "battle-plan");
        assertThat(untilTheReveal(3)).isEqualTo(againstZero);
        assertThat(untilTheReveal(5)).isEqualTo(againstZero);
    }

    @Test
    @Covers({"NOFIELD-67", "NOFIELD-68", "RICH-C57"})
    void theRandomLevelKeepsTheSameManners() {
        Play asked =
                emperorFirstAndAllied().spice("emperor", 0).arrange(lastUsed(3)).at("shipment");
        assertThat(atRandom(asked, "richese").filter(input -> input.type().equals("offer-no-field")))
                .isNotEmpty()
                .allSatisfy(offer ->
                        assertThat(offer.fields()).containsEntry("token", "5").containsEntry("payer", "richese"));

        asked.as("richese").sends("offer-no-field", "token", "5", "to", "sietch-tabr", "payer", "ally");
        assertThat(atRandom(asked, "emperor").map(Input::type)).containsOnly("decline-no-field");

        Function<Integer, Stream<String>> withMarker = value -> atRandom(
                        richeseFirst().arrange(marker(value, "carthag:11")).at("charity"), "richese")
                .map(Input::type);
        assertThat(withMarker.apply(3)).contains("reveal-no-field");
        assertThat(withMarker.apply(0)).doesNotContain("reveal-no-field");
    }

    private static Stream<Input> atRandom(Play play, String faction) {
        var view = play.match().pause().seatView(new Seat(faction));
        var random = new SplittableRandom(1);
        return Stream.generate(
                        () -> new RandomBot().decide(view, random).orElseThrow().input())
                .limit(1000);
    }

    /** Richese only passes, and the bots play until it has to seal a plan and they have sealed theirs. */
    private static List<Input> untilTheReveal(int value) {
        Play play = RICHESE.advanced("emperor", "harkonnen", "richese", "atreides")
                .arrange(marker(value, "carthag:11"))
                .forces("emperor", 3, "carthag")
                .forces("harkonnen", 8, "arrakeen")
                .hand("emperor", "chaumas", "shield")
                .at("shipment");
        List<Input> sent = new ArrayList<>();
        while (!play.awaited().equals(List.of("richese"))
                || !play.as("richese").actions().contains("battle-plan")) {
            Optional<String> bot = play.awaited().stream()
                    .filter(seat -> !seat.equals("richese"))
                    .findFirst();
            if (play.phaseOver()) play.nextPhase();
            else if (bot.isPresent()) sent.add(acts(play, bot.get()));
            else play.as("richese").passes();
        }
        return sent;
    }
}
