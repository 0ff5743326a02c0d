package org.sietch.api.forces;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Holding;
import org.sietch.api.content.Leader;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Option;

/** The form of an effect that revives either one leader or some forces, outside all allowances. */
public final class FreeRevival {
    private static final Field<Optional<Leader>> LEADER = Field.named("leader");

    private FreeRevival() {}

    /** Whether a seat has anything that the form could revive. */
    public static boolean possible(Table table, Seat seat) {
        return !choices(table, seat).isEmpty();
    }

    /** Adds the leader field and, when no leader is chosen, the forces field. */
    public static Action fields(Action action, Table table, Seat seat, int mostForces) {
        return action.field(
                        LEADER,
                        soFar -> Choice.among(Few.from(choices(table, seat)).map(Option::orNone)))
                .fieldIf(
                        soFar -> soFar.get(LEADER).isEmpty(),
                        Forces.TROOPS,
                        soFar -> Revival.of(table).choice(table, seat, 1, mostForces));
    }

    /** A complete form in words. */
    public static Text describe(Answer answer) {
        return answer.get(LEADER).map(Leader::text).orElseGet(() -> Forces.describe(answer.get(Forces.TROOPS)));
    }

    /** Revives what a complete form names, for the seat that sent it. */
    public static void perform(Game game, Answer answer) {
        answer.get(LEADER)
                .ifPresentOrElse(
                        leader -> Leaders.of(game).revive(game, leader, answer.seat()),
                        () -> Revival.of(game).revive(game, answer.seat(), answer.get(Forces.TROOPS)));
    }

    private static List<Optional<Leader>> choices(Table table, Seat seat) {
        List<Optional<Leader>> choices = new ArrayList<>();
        if (Revival.of(table).revivable(table, seat) > 0) choices.add(Optional.empty());
        for (Leader leader : Leaders.revivable(table, seat)) {
            if (table.query(Cards.MAY_GAIN, new Holding(seat, leader.piece()))) choices.add(Optional.of(leader));
        }
        return choices;
    }
}
