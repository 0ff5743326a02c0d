package org.sietch.tleilaxu.revival;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Allowance;
import org.sietch.api.forces.Revival;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.tleilaxu.Tleilaxu;

/** Before anyone revives, the Tleilaxu raise limits and grant their ally half price (TLX-21, TLX-22, TLX-25, FRE-2). */
public final class Terms implements Feature {
    private enum Discount {
        ALLY_PAYS_HALF,
        ALLY_PAYS_ALL
    }

    private static final int RAISED_LIMIT = 5;
    private static final Fact<List<Seat>> RAISED = Fact.listOf("raised-revival-limits", Seat.class, Lifetime.PHASE);
    private static final Fact<Seat> DISCOUNTED = Fact.of("discounted-revival", Seat.class, Lifetime.PHASE);
    private static final Field<List<Seat>> FACTIONS = Field.named("raised-limits");
    private static final Field<Discount> DISCOUNT = Field.named("discount");

    @Override
    public void declare(Rules rules) {
        rules.power("tleilaxu.raised-limit", "TLX-21")
                .cancellable(Lifetime.PHASE)
                .influence(
                        Revival.ALLOWANCE,
                        Allowance.Step.GRANT,
                        (table, seat, allowance) ->
                                table.list(RAISED).contains(seat) ? allowance.limitAtLeast(RAISED_LIMIT) : allowance);
        HalfPrice.declare(
                rules.power("tleilaxu.ally-half-price", "TLX-25"),
                (table, seat) -> table.get(DISCOUNTED).equals(Optional.of(seat)));
        rules.rule("tleilaxu-terms")
                .extend(Display.NOTES, Terms::notes)
                .modify(Revival.ALLOWANCE, Allowance.Step.GRANT, (table, seat, allowance) -> allowance.paying(true))
                .on(
                        Revival.OPENS,
                        Revival.Opening.TERMS,
                        (game, phase) -> game.askWhile(
                                () -> !limited(game).isEmpty()
                                        || needyAlly(game).isPresent(),
                                Tleilaxu.SEAT,
                                Text.of("terms.ask"),
                                () -> Action.orPass(List.of(form(game)))));
    }

    private static Action form(Game game) {
        List<Seat> limited = limited(game);
        return Action.of("set-revival-terms")
                .fieldIf(soFar -> !limited.isEmpty(), FACTIONS, soFar -> Choice.someOf(limited, 0, limited.size()))
                .fieldIf(
                        soFar -> needyAlly(game).isPresent(),
                        DISCOUNT,
                        soFar -> Choice.oneOfConstants(List.of(Discount.values())))
                .then(answer -> {
                    answer.find(FACTIONS).filter(seats -> !seats.isEmpty()).ifPresent(seats -> {
                        game.set(RAISED, seats);
                        game.tell("terms.raised", seats, RAISED_LIMIT);
                    });
                    answer.find(DISCOUNT)
                            .filter(Discount.ALLY_PAYS_HALF::equals)
                            .flatMap(half -> needyAlly(game))
                            .ifPresent(ally -> {
                                game.set(DISCOUNTED, ally);
                                game.tell("terms.discount", ally);
                            });
                });
    }

    /** The factions to which a higher limit could make a difference. */
    private static List<Seat> limited(Table table) {
        return Few.from(Alliances.others(table, Tleilaxu.SEAT))
                .filter(seat -> Math.min(RAISED_LIMIT, Revival.of(table).revivable(table, seat))
                        > table.query(Revival.ALLOWANCE, seat).limit());
    }

    private static Optional<Seat> needyAlly(Table table) {
        return Alliances.allyOf(table, Tleilaxu.SEAT)
                .filter(ally -> table.seenBy(null).query(Revival.TAKES_PART, ally));
    }

    private static List<Text> notes(Table table, Seat seat) {
        List<Text> notes = new ArrayList<>();
        if (table.list(RAISED).contains(seat)) notes.add(Text.of("terms.raised-note", RAISED_LIMIT));
        if (table.get(DISCOUNTED).equals(Optional.of(seat))) notes.add(Text.of("terms.discount-note"));
        return notes;
    }
}
