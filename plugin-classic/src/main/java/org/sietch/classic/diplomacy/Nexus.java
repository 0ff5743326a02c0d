package org.sietch.classic.diplomacy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.sietch.api.audit.Invariant;
import org.sietch.api.cards.Cards;
import org.sietch.api.display.Display;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;

/** Forming and breaking alliances (ALLY-1 to ALLY-5). */
public final class Nexus implements Feature {
    private static final Lifetime LIFETIME = new Lifetime("nexus");

    /** The seats that have yet to say they are done. It exists only during a Nexus. */
    private static final Fact<List<Seat>> UNDECIDED = Fact.listOf("nexus-undecided", Seat.class, LIFETIME);

    private static final Fact<Boolean> OFFER = Fact.flag("alliance-offer", LIFETIME);
    private static final Fact<Boolean> FORMED = Fact.flag("alliance-formed", LIFETIME);

    @Override
    public void declare(Rules rules) {
        rules.register(
                Invariant.ALL,
                new Invariant(
                        "alliances-are-mutual",
                        table -> Few.from(table.seats())
                                .allMatch(seat -> Alliances.allyOf(table, seat)
                                        .map(ally -> Alliances.allied(table, ally, seat))
                                        .orElse(true))));
        rules.rule("alliances")
                .modify(
                        Alliances.PERMITTED,
                        Stage.BASE,
                        (table, pair, any) -> table.seats().size() > 2)
                .extend(
                        Power.PARTNERS,
                        (table, seat) ->
                                Alliances.allyOf(table, seat).map(List::of).orElse(List.of()))
                .extend(
                        Display.NOTES,
                        (table, seat) -> Few.from(Alliances.others(table, seat))
                                .filter(other -> offered(table, seat, other))
                                .map(other -> Text.of("nexus.offer-note", other)))
                .anytime((game, seat) -> game.get(UNDECIDED)
                        .filter(waiting -> !waiting.contains(seat))
                        .map(waiting -> moves(game, seat))
                        .orElse(List.of()))
                .anytime((game, seat) -> game.get(UNDECIDED).isPresent() ? withdrawal(game, seat) : List.of());
    }

    public static void hold(Game game) {
        if (game.seats().size() == 2) return;
        game.tell("nexus.begins");
        game.set(UNDECIDED, game.seats());
        game.set(Alliances.NEXUS_HELD, true);
        game.atRest().untilReady(() -> game.list(UNDECIDED), Text.of("nexus.ask"), seat -> {
            List<Action> actions = moves(game, seat);
            actions.add(Action.of("done")
                    .then(answer ->
                            game.set(UNDECIDED, Few.from(game.list(UNDECIDED)).filter(other -> !other.equals(seat)))));
            return actions;
        });
        game.expire(LIFETIME);
    }

    private static List<Action> moves(Game game, Seat seat) {
        List<Action> actions = new ArrayList<>();
        actions.addAll(toward(
                game, seat, "accept-alliance", other -> offered(game, other, seat), other -> form(game, other, seat)));
        actions.addAll(toward(
                game,
                seat,
                "offer-alliance",
                other -> eligible(game, seat, other) && !offered(game, seat, other) && !offered(game, other, seat),
                other -> offer(game, seat, other)));
        Alliances.allyOf(game, seat)
                .ifPresent(ally -> actions.add(Action.of("break-alliance").then(answer -> dissolve(game, seat))));
        return actions;
    }

    private static List<Action> withdrawal(Game game, Seat seat) {
        return Few.from(toward(game, seat, "withdraw-alliance-offer", other -> offered(game, seat, other), other -> {
                    game.clear(OFFER.about(seat).about(other));
                    game.tell(Audience.of(seat, other), Text.of("nexus.withdraws", seat, other));
                }))
                .map(Action::repeatable);
    }

    private static List<Action> toward(
            Table table, Seat seat, String type, Predicate<Seat> possible, Consumer<Seat> effect) {
        List<Seat> targets = Few.from(Alliances.others(table, seat)).filter(possible);
        return Action.when(
                !targets.isEmpty(),
                () -> Action.of(type)
                        .field(Cards.TARGET, soFar -> Choice.oneOf(targets))
                        .then(answer -> effect.accept(answer.get(Cards.TARGET))));
    }

    private static void offer(Game game, Seat from, Seat to) {
        game.set(OFFER.about(from).about(to), true, Audience.of(from, to));
        game.tell(Audience.of(from, to), Text.of("nexus.offers", from, to));
    }

    private static void form(Game game, Seat one, Seat other) {
        game.set(FORMED.about(one), true);
        game.set(FORMED.about(other), true);
        game.set(UNDECIDED, game.seats());
        Alliances.form(game, one, other);
    }

    private static void dissolve(Game game, Seat seat) {
        game.set(UNDECIDED, game.seats());
        Alliances.dissolve(game, seat);
    }

    private static boolean offered(Table table, Seat from, Seat to) {
        return table.is(OFFER.about(from).about(to)) && eligible(table, from, to);
    }

    private static boolean eligible(Table table, Seat one, Seat other) {
        return free(table, one) && free(table, other) && table.query(Alliances.PERMITTED, List.of(one, other));
    }

    private static boolean free(Table table, Seat seat) {
        return Alliances.allyOf(table, seat).isEmpty() && !table.is(FORMED.about(seat));
    }
}
