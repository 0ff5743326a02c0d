package org.sietch.bots.play;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Dial;
import org.sietch.api.battle.Plan;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.content.ForceKind;
import org.sietch.api.forces.Leaders;
import org.sietch.bots.battle.Tactics;
import org.sietch.bots.judgement.Mind;
import org.sietch.bots.judgement.Standing;
import org.sietch.kernel.Few;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Option;

/** Battles, from choosing one to its spoils. */
final class Fighting {
    private Fighting() {}

    static List<Advice> advice() {
        return List.of(
                Tips.on("choose-battle", Fighting::mostImportant),
                Tips.on("commit", Fighting::commit),
                Tips.on(
                        "battle-plan",
                        (mind, form) -> plan(mind)
                                .flatMap(plan -> Suggestion.of(Filling.finish(form, plan, mind.random()), 0.01))),
                Tips.worth("call-traitor", mind -> 10),
                Tips.on("choose-losses", (mind, form) -> Suggestion.bestOption(form, Fighting::losses)),
                Tips.on("keep-cards", Fighting::discardJunk),
                Tips.worth("capture", mind -> 2),
                Tips.worth("execute-captive", mind -> 2),
                Tips.worth("keep-captive", mind -> 5.5 - mind.table().size(Leaders.held(mind.seat()))));
    }

    /** The battle that matters most gets the best leader and the spice. */
    private static Optional<Suggestion> mostImportant(Mind mind, Draft form) {
        Table table = mind.table();
        Few<Battle> due = Few.from(Battles.of(table).due(table, mind.seat()));
        return due.best(battle -> due.size() == 1 ? 0 : Standing.stake(mind, battle.side(mind.seat())))
                .map(battle -> new Suggestion(
                        Filling.finish(
                                form,
                                Map.of(
                                        "territory",
                                        battle.territory().id(),
                                        "opponent",
                                        battle.defender().id()),
                                mind.random()),
                        0.01));
    }

    /** The best plan, as the values of its form. */
    private static Optional<Map<String, String>> plan(Mind mind) {
        return Battle.sideOf(mind.table(), mind.seat())
                .map(side -> Tactics.plan(mind, side))
                .map(plan -> Map.of(
                        "leader", id(plan.lineup().leader()),
                        "companion", id(plan.lineup().companion()),
                        "weapon", id(plan.lineup().weapon()),
                        "defense", id(plan.lineup().defense()),
                        "dial", Dial.written(plan.dial().halves()),
                        "spice", String.valueOf(plan.dial().spice())));
    }

    /** Answers foresight from the plan it would make now. The question names the element. */
    private static Optional<Suggestion> commit(Mind mind, Draft form) {
        List<Text> named =
                mind.view().prompt().map(prompt -> prompt.title().args()).orElse(List.of());
        return Stream.of(Plan.Element.values())
                .map(Option::ofConstant)
                .filter(element -> named.contains(element.label()))
                .findFirst()
                .flatMap(element -> plan(mind).map(plan -> plan.get(element.id())))
                .flatMap(id -> Filling.attempt(form, id))
                .map(draft -> new Suggestion(draft, 0.01));
    }

    private static double losses(Option<?> option) {
        if (!(option.value() instanceof Map<?, ?> losses)) return 0;
        return losses.entrySet().stream()
                .mapToDouble(loss -> (Integer) loss.getValue()
                        * (loss.getKey() instanceof ForceKind kind && kind.elite() ? -2.2 : -1))
                .sum();
    }

    private static Optional<Suggestion> discardJunk(Mind mind, Draft form) {
        List<String> junk = Few.from(Filling.options(form))
                .filter(option -> option.value() instanceof Piece card && mind.cardWorth(card) < 0)
                .map(Option::id);
        return Filling.attempt(form, junk).map(draft -> new Suggestion(draft, 1));
    }

    private static String id(@Nullable Piece piece) {
        return piece == null ? Option.NONE : piece.id();
    }
}
