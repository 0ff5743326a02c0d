package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.sietch.api.turn.Phases.COLLECTION;
import static org.sietch.testkit.scenario.Factions.EMPEROR;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.sietch.api.audit.Invariant;
import org.sietch.api.board.Territory;
import org.sietch.api.content.Components;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Leaders;
import org.sietch.api.spice.Spice;
import org.sietch.choam.ChoamPlugin;
import org.sietch.classic.ClassicPlugin;
import org.sietch.ecaz.EcazPlugin;
import org.sietch.homeworlds.HomeworldsPlugin;
import org.sietch.ixians.IxiansPlugin;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.engine.Fault;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Manifest;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Plugin;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.WindowKind;
import org.sietch.moritani.MoritaniPlugin;
import org.sietch.nexus.NexusPlugin;
import org.sietch.richese.RichesePlugin;
import org.sietch.testkit.check.BundleCheck;
import org.sietch.testkit.check.Finding;
import org.sietch.testkit.check.Verdict;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenarios;
import org.sietch.tleilaxu.TleilaxuPlugin;
import org.sietch.variants.VariantsPlugin;

/** The check names the one faulty power of a faction that is otherwise sound, among the base game's own. */
class BundleCheckTest {
    private static final Seat US = new Seat("strangers");
    private static final String POWER = "strangers.faulty";
    private static final String COMMAND = "sietch plugin check my.jar";
    private static final Text TITLE = Text.ref("power", POWER);
    private static final Place HELD = Place.of("strangers-held", US);
    private static final Place STOCK = new Place("strangers-stock", "");
    private static final Piece HEADS = new Piece("coin", "heads");
    private static final Piece TAILS = new Piece("coin", "tails");
    private static final Manifest CLASSIC = new Manifest(new ClassicPlugin());

    /** It has neither a Nexus card nor a Homeworld, and only two leaders. */
    private record Strangers(Consumer<Power> fault, Consumer<Contents> more) implements Plugin {
        @Override
        public String name() {
            return "plugin-strangers";
        }

        @Override
        public void describe(Contents contents) {
            List.of(TITLE, HEADS.text(), TAILS.text(), Text.ref("power", "strangers.sound"), Text.ref("action", "toss"))
                    .forEach(text -> contents.name(text, text.id()));
            contents.faction(
                    US.id(),
                    Feature.of(Components.load(contents, "strangers.json").faction(US.id()), this::declare));
            more.accept(contents);
        }

        private void declare(Rules rules) {
            rules.register(
                    PlaceKind.ALL, PlaceKind.owned(HELD.kind(), Exposure.SIZE).inPool("coins"));
            rules.register(
                    PlaceKind.ALL, PlaceKind.common(STOCK.kind(), Exposure.SIZE).inPool("coins"));
            rules.register(Invariant.ALL, new Invariant("one-coin", table -> table.size(HELD) == 1));
            rules.prepare(game -> {
                game.create(HEADS, HELD);
                for (int i = 0; i < 5; i++) game.create(TAILS, STOCK);
            });
            rules.power("strangers.sound", "SHIP-1")
                    .atStartOf(COLLECTION, game -> game.tell(Audience.ALL, TITLE))
                    .atEndOf(COLLECTION, game -> Spice.grant(game, US, 1));
            fault.accept(rules.power(POWER, "SHIP-1"));
        }
    }

    private static BundleCheck check(Consumer<Power> fault, Consumer<Contents> more) {
        Library library = new Library(List.of(CLASSIC, new Manifest(new Strangers(fault, more))));
        return new BundleCheck("plugin-strangers", library, COMMAND);
    }

    private static Consumer<Power> step(Consumer<Game> step) {
        return power -> power.atStartOf(COLLECTION, step);
    }

    private static Piece coin(Table table) {
        return table.pieces(HELD).get(0);
    }

    private static Action unfillable() {
        return Action.of("toss").field(Forces.FROM, soFar -> Choice.oneOf(List.<Territory>of()));
    }

    private static Arguments faulty(Fault fault, String how, Consumer<Power> hooks) {
        return Arguments.of(fault, how, hooks);
    }

    static Stream<Arguments> faults() {
        Fact<String> face = Fact.of("strangers-face", String.class, Lifetime.GAME);
        Fact<Integer> count = Fact.of("strangers-count", Integer.class, Lifetime.GAME);
        AtomicInteger outside = new AtomicInteger();
        return Stream.of(
                faulty(
                        Fault.LEAK,
                        "a public line",
                        step(game -> game.tell(Audience.ALL, coin(game).text()))),
                faulty(
                        Fault.LEAK,
                        "a public fact",
                        power -> power.atStartOf(
                                        COLLECTION,
                                        game -> game.set(face, coin(game).id()))
                                .extend(
                                        Display.NOTES,
                                        (table, seat) -> table.get(face).map(Text::quote).stream()
                                                .toList())),
                faulty(Fault.HOLDER_ONLY_PAUSE, "a question", step(game -> {
                    if (coin(game).equals(HEADS)) game.ask(US, TITLE, () -> List.of(Action.pass()));
                })),
                faulty(Fault.LOST_PIECE, "left behind", step(game -> game.move(coin(game), HELD, STOCK))),
                faulty(Fault.LOST_PIECE, "not there", step(game -> game.move(TAILS, HELD, STOCK))),
                faulty(Fault.NONDETERMINISM, "a field", step(game -> game.set(count, outside.incrementAndGet()))),
                faulty(Fault.DEAD_END, "no action", step(game -> game.ask(US, TITLE, List::of))),
                faulty(Fault.DEAD_END, "no option", power -> power.anytime((game, seat) -> List.of(unfillable()))),
                faulty(Fault.DEAD_END, "a loop", step(game -> {
                    while (game.turn() > 0) game.random(2);
                })),
                faulty(Fault.MISSING_TEXT, "a line", step(game -> game.tell("strangers.unwritten"))),
                faulty(
                        Fault.MISSING_TEXT,
                        "a label",
                        step(game -> game.ask(US, TITLE, () -> List.of(Action.of("unlabelled"))))),
                faulty(Fault.WRONG_API_VERSION, "a method that has gone", step(game -> {
                    throw new NoSuchMethodError("Spice.hoard");
                })),
                faulty(
                        Fault.BROKEN_RULE,
                        "a throw",
                        step(game -> game.pieces(HELD).get(7))));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource("faults")
    void aFaultInPlayNamesItsPowerAndTheGameThatRepeatsIt(Fault fault, String how, Consumer<Power> hooks) {
        BundleCheck check = check(hooks, contents -> {});

        Verdict verdict = check.run(3, 2);

        assertThat(verdict.findings()).as(how).hasSize(1);
        Finding finding = verdict.findings().get(0);
        assertThat(finding)
                .as(verdict.describe())
                .extracting(Finding::fault, Finding::power)
                .containsExactly(fault, POWER);
        assertThat(finding.where()).startsWith("BundleCheckTest.java:");
        long seed = 1L + verdict.games();
        assertThat(finding.command()).isEqualTo(COMMAND + " --seed " + seed + " --games 1");
        assertThat(check.run(1, seed).findings())
                .extracting(Finding::fault, Finding::command)
                .containsExactly(tuple(fault, finding.command()));
    }

    @Test
    void idsAndTextsOfAnotherBundleClash() {
        Verdict verdict = check(power -> {}, contents -> {
                    contents.name(Text.ref("module", "thief"), "Thief");
                    contents.name(Text.ref("action", "bid"), "Haggle");
                    contents.module("thief", rules -> rules.openPower("guild.half-price", "GUILD-6"));
                })
                .run(1, 1);

        assertThat(verdict.findings()).extracting(Finding::fault).containsOnly(Fault.CLASHING_ID);
        assertThat(verdict.describe())
                .contains(
                        "in the power guild.half-price (BundleCheckTest.java:",
                        "The text action.bid reads \"Haggle\" here",
                        COMMAND);
    }

    @Test
    void aPowerNeedsANameAndARuleEvenIfNoGameUsesIt() {
        Verdict verdict = check(
                        power -> {}, contents -> contents.module("idle", rules -> rules.openPower("idle", "IDLE-1")))
                .run(1, 1);

        assertThat(verdict.findings()).extracting(Finding::fault).containsOnly(Fault.MISSING_TEXT);
        assertThat(verdict.describe())
                .contains("in the power idle", "power.idle is missing", "module.idle is missing", "**IDLE-1**");
    }

    @Test
    void aKindOfWindowNeedsAName() {
        Verdict verdict = check(power -> {}, contents -> {
                    contents.name(Text.ref("module", "idle"), "Idle");
                    contents.module("idle", rules -> rules.register(WindowKind.ALL, new WindowKind("idle", true)));
                })
                .run(1, 1);

        assertThat(verdict.games()).isZero();
        assertThat(verdict.describe()).contains("window.idle is missing");
    }

    @Test
    void aShortTraitorDeckIsDealtEvenlyAndAFactionMayKeepTwo() {
        Play game = Scenarios.of(new ClassicPlugin(), new Strangers(power -> {}, contents -> {}))
                .basic(US.id(), EMPEROR)
                .fromSetup();
        assertThat(game.faces(Leaders.traitors(US))).hasSize(3);
        List<String> kept = new ArrayList<>();

        while (game.as(US.id()).actions().contains("keep-traitor")
                || game.as(EMPEROR).actions().contains("keep-traitor")) {
            String seat = game.awaited().get(0);
            String card = game.as(seat).options("keep-traitor", "traitor").get(0);
            game.as(seat).sends("keep-traitor", "traitor", card);
            if (seat.equals(US.id())) kept.add(card);
        }

        assertThat(game.faces(Leaders.traitors(US))).hasSize(2).containsExactlyInAnyOrderElementsOf(kept);
        assertThat(game.faces(Leaders.traitors(new Seat(EMPEROR)))).hasSize(1);
    }

    @Test
    void aFactionWithNoCardAndNoWorldPlaysBesideEveryOfficialFactionAndModule() {
        Verdict verdict = BundleCheck.of(
                        new Strangers(power -> {}, contents -> {}),
                        new ClassicPlugin(),
                        new RichesePlugin(),
                        new ChoamPlugin(),
                        new NexusPlugin(),
                        new HomeworldsPlugin(),
                        new IxiansPlugin(),
                        new TleilaxuPlugin(),
                        new EcazPlugin(),
                        new MoritaniPlugin(),
                        new VariantsPlugin(),
                        new BotsPlugin())
                .run(5, 1);

        assertThat(verdict.findings()).as(verdict.describe()).isEmpty();
        assertThat(verdict.games()).isEqualTo(5);
    }
}
