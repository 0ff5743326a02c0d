package org.sietch.tleilaxu.dancer;

import java.util.List;
import java.util.function.Function;
import org.sietch.api.battle.Battles;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.FactQuestion;
import org.sietch.api.content.Leader;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Leaders;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.tleilaxu.Tleilaxu;

/** The three traitor cards that are Face Dancers, and how they are renewed (TLX-3, TLX-4, TLX-14, TLX-15, TLX-38, NCARD-34). */
public final class FaceDancers implements Feature {
    static final Place HIDDEN = Leaders.traitors(Tleilaxu.SEAT);
    static final Place REVEALED = Leaders.spent(Tleilaxu.SEAT);
    private static final int COUNT = 3;

    @Override
    public void declare(Rules rules) {
        rules.rule("face-dancers")
                .on(Phases.SETTING_UP, Phases.SetupStep.AFTER_TRAITORS, (game, phase) -> {
                    game.shuffle(Leaders.TRAITOR_DECK);
                    Leaders.of(game).drawTraitors(game, Tleilaxu.SEAT, COUNT);
                })
                .modify(Leaders.KEEPS_TRAITORS, (table, seat, keeps) -> keeps && !seat.equals(Tleilaxu.SEAT))
                .modify(
                        Battles.CALLERS,
                        Stage.OVERRIDE,
                        (table, side, callers) -> Few.from(callers).filter(seat -> !seat.equals(Tleilaxu.SEAT)));
        Display.notes(rules, "face-dancers-note", Tleilaxu.SEAT, FaceDancers::notes);
        ask(
                rules,
                "has-face-dancer",
                table -> Few.from(table.all(Leader.ALL))
                        .filter(Leader::hasTraitorCard)
                        .map(Leader::text),
                Leader::id);
        ask(
                rules,
                "has-face-dancer-of",
                table -> Few.from(table.setup().seats()).map(Seat::text),
                leader -> leader.faction().id());

        Power swap = rules.power("tleilaxu.swap-dancer", "TLX-15").cancellable();
        swap.atEndOf(Phases.MENTAT, game -> offerSwap(game, swap));

        NexusEffect cunning =
                NexusEffect.declare(rules, Tleilaxu.SEAT.id(), NexusCards.Panel.CUNNING, "renew-dancers", "NCARD-34");
        cunning.power()
                .offer(
                        Game.AT_REST,
                        (game, seat, turn) ->
                                cunning.option(game, seat, () -> game.size(REVEALED) > 0, action -> action, answer -> {
                                    Leaders.of(game).drawTraitors(game, seat, game.size(REVEALED));
                                    Leaders.of(game).returnTraitors(game, REVEALED, game.pieces(REVEALED));
                                }));
    }

    /** TLX-14. */
    static void renewIfAllRevealed(Game game) {
        if (game.size(HIDDEN) > 0) return;
        Leaders.of(game).returnTraitors(game, REVEALED, game.pieces(REVEALED));
        Leaders.of(game).drawTraitors(game, Tleilaxu.SEAT, COUNT);
    }

    private static void offerSwap(Game game, Power swap) {
        game.askWhile(
                        () -> game.size(HIDDEN) > 0,
                        Tleilaxu.SEAT,
                        Text.of("dancer.ask-swap"),
                        () -> Action.orPass(List.of(Action.of("swap-face-dancer")
                                .field(Cards.CARD, soFar -> Choice.oneOf(game.pieces(HIDDEN))))))
                .flatMap(answer -> answer.find(Cards.CARD))
                .filter(card -> game.invoke(swap, Tleilaxu.SEAT, Text.of("dancer.swaps")))
                .ifPresent(card -> {
                    Leaders.of(game).returnTraitors(game, HIDDEN, List.of(card));
                    Leaders.of(game).drawTraitors(game, Tleilaxu.SEAT, 1);
                });
    }

    private static void ask(
            Rules rules, String id, Function<Table, List<Text>> subjects, Function<Leader, String> aspect) {
        rules.register(
                FactQuestion.ALL,
                new FactQuestion(
                        id,
                        (table, seat) -> seat.equals(Tleilaxu.SEAT),
                        subjects,
                        0,
                        (table, seat, subject, none) -> Few.from(table.pieces(HIDDEN))
                                .flatMap(card -> Few.from(Leaders.onCard(table, card)))
                                .map(aspect)
                                .anyMatch(subject::equals)));
    }

    private static List<Text> notes(Table table) {
        Text hidden = Text.of("dancer.note", table.size(HIDDEN));
        return table.size(REVEALED) == 0
                ? List.of(hidden)
                : List.of(hidden, Text.of("dancer.revealed-note", table.pieces(REVEALED)));
    }
}
