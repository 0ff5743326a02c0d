package org.sietch.nexus.card;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Leaders;
import org.sietch.api.forces.Revival;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Rules;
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
        NexusEffect revival = secretAlly(rules, "cheap-revival", "NCARD-35");
        revival.power()
                .offer(
                        Revival.ACTIONS,
                        (game, seat, same) -> revival.option(
                                game,
                                seat,
                                () -> !leaders(game, seat).isEmpty(),
                                action -> action.field(
                                                LEADER,
                                                soFar -> Choice.among(leaders(game, seat).stream()
                                                        .map(Option::orNone)
                                                        .toList()))
                                        .fieldIf(
                                                soFar -> most(game, seat) > 0,
                                                Forces.TROOPS,
                                                soFar -> Revival.of(game)
                                                        .choice(
                                                                game,
                                                                seat,
                                                                soFar.get(LEADER)
                                                                                .isPresent()
                                                                        ? 0
                                                                        : 1,
                                                                most(game, seat)))
                                        .priced(TleilaxuCard::price),
                                answer -> revive(game, seat, answer)));
    }

    private static void revive(Game game, Seat seat, Answer answer) {
        answer.get(LEADER).ifPresent(leader -> Leaders.of(game).revive(game, leader));
        if (price(answer) == 0) return;
        Revival.of(game).revive(game, seat, answer.get(Forces.TROOPS));
        Spice.spend(game, seat, price(answer));
        game.tell("spice.pays", seat, price(answer));
    }

    /** No leader is a choice only if some force can come instead. */
    private static List<Optional<Leader>> leaders(Table table, Seat seat) {
        Stream<Optional<Leader>> none = most(table, seat) > 0 ? Stream.of(Optional.empty()) : Stream.empty();
        return Stream.concat(none, Leaders.dead(table, seat).stream().map(Optional::of))
                .toList();
    }

    private static int most(Table table, Seat seat) {
        return Math.min(
                MOST_FORCES,
                Math.min(Revival.of(table).revivable(table, seat), Spice.spendable(table, seat, Purpose.OTHER)));
    }

    private static int price(Answer answer) {
        return answer.find(Forces.TROOPS).map(Forces::total).orElse(0);
    }
}
