package org.sietch.nexus.card;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Leaders;
import org.sietch.api.forces.Revival;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Option;

/** Revives any one leader for free, and up to five forces at 1 spice each (NCARD-35). */
public final class TleilaxuCard extends NexusCard {
    private static final int MOST_FORCES = 5;
    private static final Field<Optional<Leader>> LEADER = Field.named("leader");

    public TleilaxuCard() {
        super("tleilaxu");
    }

    @Override
    public void declare(Rules rules) {
        RevivalOption.offer(
                secretAlly(rules, "cheap-revival", "NCARD-35"),
                (table, seat) -> !leaders(table, seat).isEmpty(),
                TleilaxuCard::fields,
                TleilaxuCard::revive);
    }

    private static Action fields(Table table, Seat seat, Action action) {
        return action.field(
                        LEADER,
                        soFar -> Choice.among(Few.from(leaders(table, seat)).map(Option::orNone)))
                .fieldIf(
                        soFar -> most(table, seat) > 0,
                        Forces.TROOPS,
                        soFar -> Revival.of(table)
                                .choice(table, seat, soFar.get(LEADER).isPresent() ? 0 : 1, most(table, seat)))
                .priced(TleilaxuCard::price);
    }

    private static void revive(Game game, Answer answer) {
        Seat seat = answer.seat();
        if (price(answer) > 0) Revival.of(game).revive(game, seat, answer.get(Forces.TROOPS), seat, price(answer));
        answer.get(LEADER)
                .filter(leader -> Leaders.isDead(game, leader))
                .ifPresent(leader -> Leaders.of(game).revive(game, leader, seat));
    }

    /** No leader is a choice only if some force can come instead. */
    private static List<Optional<Leader>> leaders(Table table, Seat seat) {
        Stream<Optional<Leader>> none = most(table, seat) > 0 ? Stream.of(Optional.empty()) : Stream.empty();
        return Stream.concat(none, Leaders.revivable(table, seat).stream().map(Optional::of))
                .toList();
    }

    private static int most(Table table, Seat seat) {
        return Math.min(
                MOST_FORCES,
                Math.min(Revival.of(table).revivable(table, seat), Spice.spendable(table, seat, Purpose.REVIVAL)));
    }

    private static int price(Answer answer) {
        return answer.find(Forces.TROOPS).map(Forces::total).orElse(0);
    }
}
