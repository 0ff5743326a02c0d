package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.bots.Seated.types;
import static org.sietch.bots.Seated.values;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Handbook;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.spice.Charity;
import org.sietch.classic.ClassicPlugin;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Plugin;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Option;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenarios;

/** A bundle that the bot has never heard of. */
class StrangeBundleTest {
    private static final Field<Seat> WHO = Field.named("who");
    private static final Field<Integer> HOW_MANY = Field.named("how-many");

    private record Strange(Feature feature) implements Plugin {
        @Override
        public String name() {
            return "strange";
        }

        @Override
        public void describe(Contents contents) {
            contents.module("strange", feature);
        }
    }

    private static Play asked(Function<Game, List<Action>> actions, Advice... advice) {
        Feature feature = rules -> {
            rules.register(Handbook.ALL, new Handbook("strange", List.of(advice)));
            rules.rule("strange")
                    .on(
                            Charity.OPENS,
                            Charity.Step.INCOME,
                            (game, phase) -> game.ask(game.seats().get(0), Text.quote("?"), () -> actions.apply(game)));
        };
        return Scenarios.of(new ClassicPlugin(), new Strange(feature))
                .withModule("strange")
                .basic("guild", "fremen", "emperor")
                .at("charity");
    }

    private static Action ritual(Table table) {
        return Action.of("ritual")
                .field(
                        WHO,
                        soFar -> Choice.among(table.seats().stream()
                                .map(seat -> Option.of(seat)
                                        .closedIf(Optional.of(Text.quote("no"))
                                                .filter(no -> seat.id().equals("guild"))))
                                .toList()))
                .field(HOW_MANY, soFar -> Choice.number(2, 3))
                .field(
                        Field.<List<Seat>>named("witnesses"),
                        soFar -> Choice.someOf(table.seats(), soFar.get(HOW_MANY), 3))
                .field(
                        Field.<Map<Seat, Integer>>named("gifts"),
                        soFar -> Choice.allocation(table.seats(), seat -> 2, 5, 6))
                .field(Field.<String>named("chant"), soFar -> Choice.words(3, 9));
    }

    @Test
    @Covers("SECRET-17")
    void aQuestionThatCannotBeDeclinedGetsALegalAnswer() {
        assertThat(types(asked(game -> List.of(ritual(game), Action.of("fast"))), "guild"))
                .containsExactlyInAnyOrder("ritual", "fast");
    }

    @Test
    void anOptionalActionWithoutAdviceIsDeclined() {
        assertThat(types(asked(game -> Action.orPass(List.of(ritual(game)))), "guild"))
                .containsExactly("pass");
    }

    @Test
    void theBundlesAdviceIsFollowedAndTheRestOfTheFormIsFilled() {
        Advice advice = Advice.on(
                "ritual",
                (counsel, form) -> Suggestion.bestOption(
                        form,
                        option -> option.id().equals("fremen") ? 1 : option.id().equals("guild") ? 9 : 2));

        assertThat(values(asked(game -> Action.orPass(List.of(ritual(game))), advice), "guild", "who"))
                .containsExactly("emperor");
    }
}
