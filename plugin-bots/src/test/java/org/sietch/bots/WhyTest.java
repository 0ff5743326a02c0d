package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.sietch.bots.AuditedGamesTest.LIBRARY;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Line;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.Text;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.engine.Texts;
import org.sietch.kernel.engine.Views;
import org.sietch.kernel.plugin.Bot;
import org.sietch.kernel.plugin.Profile;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.OneOf;
import org.sietch.kernel.prompt.Option;
import org.sietch.kernel.prompt.Refusal;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.sim.RandomBot;

/** Whatever the table shows of a choice, a price, a refusal or a result leads to a rule in the reference. */
class WhyTest {
    private static final Pattern CITATION = Pattern.compile("\\[([A-Z][A-Z0-9]*-\\d+)]");
    private static final Pattern RULE = Pattern.compile("\\*\\*([A-Z][A-Z0-9]*-\\d+)\\*\\*");
    private static final int GAMES = 12;

    private final Map<String, String> texts = new TreeMap<>(Texts.builtIn());
    private final Set<String> unexplained = new TreeSet<>();
    private final Set<String> met = new TreeSet<>();

    WhyTest() {
        LIBRARY.bundles().forEach(bundle -> texts.putAll(bundle.texts()));
    }

    @Test
    void everyReasonForAClosedOptionNamesARule() {
        assertThat(texts.keySet().stream().filter(key -> key.startsWith("closed.")))
                .isNotEmpty()
                .allMatch(key -> CITATION.matcher(texts.get(key)).find());
    }

    @Test
    void everyGroundBelongsToATextAndNamesARule() {
        assertThat(texts.keySet().stream().filter(key -> key.startsWith("why.")))
                .isNotEmpty()
                .allMatch(key -> CITATION.matcher(texts.get(key)).find())
                .allMatch(key -> key.startsWith("why.action.") || texts.containsKey(key.substring("why.".length())));
    }

    @Test
    void everyActionClosedOptionAndChronicleLineOfPlayedGamesLeadsToARule() {
        for (int seed = 0; seed < GAMES; seed++) play(seed);

        assertThat(met)
                .contains("action.bid", "action.battle-plan", "closed.storm", "battle.term", "victory.strongholds");
        assertThat(unexplained).isEmpty();
    }

    @Test
    void aRefusalNamesTheRulesOfItsActionOrElseItsOwn() {
        Play game = Seated.CLASSIC.basic(GUILD, EMPEROR).at(Phases.BIDDING);
        Input bid = game.as(GUILD).input("bid", "amount", 1);

        assertThat(explained(game, new Input(bid.seat(), bid.event(), "bid", Map.of("amount", 11))))
                .endsWith("not 11. See BID-7, BID-8.");
        assertThat(explained(game, new Input(bid.seat(), "past", "bid", bid.fields())))
                .endsWith("See SECRET-16.");
    }

    private static String explained(Play game, Input input) {
        Pause pause = game.match().pause();
        return pause.rules().texts().explained(catchThrowableOfType(Refusal.class, () -> pause.check(input)));
    }

    /** The terms told of a battle must add up to the totals that decided it. */
    private void addUpTerms(List<Line> chronicle) {
        Map<Text, Double> totals = new HashMap<>();
        for (Line line : chronicle) {
            List<Text> args = line.text().args();
            switch (line.text().id()) {
                case "battle.begins" -> totals.clear();
                case "battle.term" -> {
                    totals.merge(args.get(0), Double.valueOf(args.get(1).id()), Double::sum);
                    if (args.get(2).id().equals("term.other")) unexplained.add("a term of a battle");
                }
                case "battle.won", "battle.won-tie" -> {
                    assertThat(totals.remove(args.get(0)))
                            .isEqualTo(Double.valueOf(args.get(1).id()));
                    assertThat(totals.values())
                            .containsExactly(Double.valueOf(args.get(2).id()));
                }
                default -> {}
            }
        }
    }

    private void play(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Profile open = LIBRARY.profile("open").orElseThrow();
        List<Library.Wish> seats = Collections.nCopies(6, new Library.Wish(null, true, null));
        Setup setup =
                LIBRARY.setup(open, Setup.Band.ADVANCED, seats, LIBRARY.modules(open), Setup.Pace.CONFIRM, random);
        Bot bot = seed % 2 == 0 ? new RandomBot() : LIBRARY.bots().get("normal");
        Pause end = Checkpoint.prepare(LIBRARY.rules(setup), "why " + seed).play(pause -> {
            Seat seat = pause.pending().get(random.nextInt(pause.pending().size()));
            pause.prompt(seat).orElseThrow().actions().forEach(form -> check(pause, form, random));
            if (random.nextInt(10) == 0) pause.anytime(seat).forEach(form -> check(pause, form, random));
            return bot.decide(pause.seatView(seat), random).orElseThrow().input();
        });

        Set<String> reference = RULE.matcher(Views.reference(end))
                .results()
                .map(rule -> rule.group(1))
                .collect(Collectors.toSet());
        end.rules()
                .powers()
                .forEach(power -> assertThat(reference).contains(power.rule().orElseThrow()));
        addUpTerms(end.chronicle());
        for (Line line : end.chronicle()) {
            Text text = line.text();
            List<String> rules = new ArrayList<>(end.rules().texts().cited(text));
            rules.addAll(end.rules().texts().cited(Text.of("why." + text.id())));
            require(text.id(), !rules.isEmpty() || namesPower(text));
            if (!reference.containsAll(rules)) unexplained.add(text.id() + " names a rule that the reference lacks");
        }
        Text outcome = end.table().outcome().orElseThrow().reason();
        require(outcome.id(), namesRule(end, outcome));
    }

    private void check(Pause pause, Draft form, RandomGenerator random) {
        if (form.type().equals(Action.PASS)) return;
        String key = "action." + form.type();
        boolean byPower = form.describe(Map.of()).containsKey("power");
        require(key, byPower || texts.containsKey("why." + key));
        for (Draft draft = form;
                !draft.complete();
                draft = draft.with(draft.choice().sample(random))) {
            if (!(draft.choice() instanceof OneOf<?> choice)) continue;
            for (Option<?> option : choice.options()) {
                Text reason = option.closed();
                if (reason != null) require(reason.id(), namesRule(pause, reason));
            }
        }
    }

    private static boolean namesRule(Pause pause, Text text) {
        return !pause.rules().texts().cited(text).isEmpty() || namesPower(text);
    }

    /** The table links a power to its rule. */
    private static boolean namesPower(Text text) {
        return text.kind().equals("power") || text.args().stream().anyMatch(WhyTest::namesPower);
    }

    private void require(String key, boolean explained) {
        met.add(key);
        if (!explained) unexplained.add(key);
    }
}
