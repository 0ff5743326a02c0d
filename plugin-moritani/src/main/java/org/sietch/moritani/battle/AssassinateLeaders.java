package org.sietch.moritani.battle;

import java.util.ArrayList;
import java.util.List;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Result;
import org.sietch.api.battle.Side;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Handbook;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.content.Leader;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Leaders;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Victory;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** After a defeat, a traitor card kills another of the winner's leaders (MOR-30 to MOR-34). */
final class AssassinateLeaders implements Feature {
    private static final String ASSASSINATE = "assassinate-leader";

    /** The cards that were revealed, one for each faction at the most. */
    private static final Place FACE_UP = new Place("assassinated", "");

    private static final Fact<Boolean> LOST = Fact.flag("assassination-lost", Lifetime.GAME);
    private static final Fact<Integer> OWED = Fact.of("traitors-owed-to-moritani", Integer.class, Lifetime.TURN);
    private static final Field<Piece> TRAITOR = Field.named("traitor");

    @Override
    public void declare(Rules rules) {
        if (!rules.advanced()) return;
        rules.register(PlaceKind.ALL, PlaceKind.common(FACE_UP.kind(), Exposure.OPEN));
        Power power = rules.power("moritani.assassinate", "MOR-30");
        Seat moritani = power.holder();
        power.on(
                        Battles.CONCLUDED,
                        Battles.Aftermath.ASSASSINATION,
                        (game, result) -> result.victor()
                                .filter(winner ->
                                        winner.opponent().seat().equals(moritani) && exposed(game, result, winner))
                                .ifPresent(winner -> offer(game, power, winner)))
                .on(Battles.CALL, (game, call) -> {
                    if (call.caller().equals(moritani)) game.set(LOST, true);
                })
                .influence(
                        Battles.TRAITOR_CARD,
                        Stage.OVERRIDE,
                        (table, side, card) -> card.filter(it -> !table.holds(FACE_UP, it)))
                .on(Victory.AFTER_CHECK, (game, turn) -> replace(game, moritani))
                .extend(Display.NOTES, (table, seat) -> notes(table));
        rules.register(
                Handbook.ALL,
                new Handbook(
                        "assassinate-leaders",
                        List.of(Advice.on(
                                ASSASSINATE,
                                (counsel, form) -> Suggestion.bestOption(
                                        form,
                                        option -> worth(
                                                counsel.table(), counsel.table().lookup(Leader.ALL, option.id())))))));
    }

    /** All of this is public, so the question tells nothing. */
    private static boolean exposed(Table table, Result result, Side winner) {
        return !table.is(LOST)
                && !table.is(Battles.TRAITOR_SHOWN)
                && !result.slain().contains(winner)
                && Plan.of(table, winner).lineup().disc(table).isPresent()
                && Few.from(table.pieces(FACE_UP)).noneMatch(card -> names(table, card, winner.seat()));
    }

    private static boolean names(Table table, Piece card, Seat faction) {
        return table.find(Leader.ALL, card.id())
                .filter(leader -> leader.faction().equals(faction))
                .isPresent();
    }

    private static void offer(Game game, Power power, Side winner) {
        Seat moritani = power.holder();
        Leader fought = Plan.of(game, winner).lineup().disc(game).orElseThrow();
        List<Piece> cards = Few.from(game.pieces(Leaders.traitors(moritani)))
                .filter(card -> names(game, card, winner.seat()) && !card.equals(fought.traitorCard()));
        game.ask(
                moritani,
                Text.of("assassinate.ask", winner),
                () -> Action.orPass(Action.when(
                        !cards.isEmpty(),
                        () -> Action.of(ASSASSINATE)
                                .creditedTo(power)
                                .field(TRAITOR, soFar -> Choice.oneOf(cards))
                                .then(answer -> assassinate(game, moritani, answer.get(TRAITOR))))));
    }

    private static void assassinate(Game game, Seat moritani, Piece card) {
        game.moveUnder(card, Leaders.traitors(moritani), FACE_UP);
        game.set(OWED, game.get(OWED).orElse(0) + 1);
        game.tell("assassinate.reveals", card);
        Leader victim = Leader.of(game, card);
        boolean dead = Leaders.isDead(game, victim);
        game.disclose(Audience.ALL, dead);
        if (dead) return;
        Leaders.of(game).kill(game, victim);
        Spice.grant(game, moritani, victim.strength());
        game.tell("assassinate.paid", victim.strength());
    }

    private static void replace(Game game, Seat moritani) {
        int owed = game.get(OWED).orElse(0);
        if (owed == 0) return;
        game.shuffle(Leaders.TRAITOR_DECK);
        Leaders.of(game).drawTraitors(game, moritani, owed);
    }

    private static List<Text> notes(Table table) {
        List<Text> notes = new ArrayList<>();
        if (table.size(FACE_UP) > 0) notes.add(Text.of("assassinate.note", table.pieces(FACE_UP)));
        if (table.is(LOST)) notes.add(Text.of("assassinate.lost"));
        return notes;
    }

    /** Even a dead leader's card is worth exchanging. */
    private static double worth(Table table, Leader victim) {
        return Leaders.isDead(table, victim) ? 0.5 : victim.strength();
    }
}
