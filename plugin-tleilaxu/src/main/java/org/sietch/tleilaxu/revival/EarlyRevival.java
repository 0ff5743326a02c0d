package org.sietch.tleilaxu.revival;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Leader;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Leaders;
import org.sietch.api.forces.Revival;
import org.sietch.api.spice.Payments;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.tleilaxu.Tleilaxu;

/** A faction asks the Tleilaxu for a leader whose turn has not come, and they name a price (TLX-23, TLX-24, TLX-32, TLX-37). */
public final class EarlyRevival implements Feature {
    /**
     * A request, which only the two factions know of.
     *
     * @param price null until the Tleilaxu have named one
     */
    public record Request(Piece leader, @Nullable Integer price) {}

    /** Kept about the faction that asks. */
    public static final Fact<Request> REQUEST = Fact.of("leader-request", Request.class, Lifetime.PHASE);

    private static final int GREATEST_PRICE = 99;
    private static final Fact<Boolean> ASKED = Fact.flag("leader-requested", Lifetime.PHASE);
    private static final Fact<Integer> AGREED = Fact.of("leader-price-agreed", Integer.class, Lifetime.PHASE);
    private static final Field<Integer> LIMIT = Field.named("accept-up-to");

    private final Power income;

    EarlyRevival(Power income) {
        this.income = income;
    }

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("tleilaxu.early-revival", "TLX-23").cancellable(Lifetime.PHASE);
        rules.rule("leader-requests")
                .offer(
                        Revival.ACTIONS,
                        (game, seat, same) ->
                                seat.equals(Tleilaxu.SEAT) ? answers(game, power) : requests(game, power, seat))
                .modify(
                        Revival.MAY_FINISH,
                        (table, seat, may) -> may
                                && (!seat.equals(Tleilaxu.SEAT)
                                        || unanswered(table).isEmpty()))
                .modify(
                        Revival.TAKES_PART,
                        (table, seat, already) ->
                                already || !deadGholas(table, seat).isEmpty())
                .on(Leaders.REVIVED, (game, leader) -> {
                    Fact<Request> fact = REQUEST.about(leader.faction());
                    if (game.get(fact)
                            .filter(request -> request.leader().equals(leader.piece()))
                            .isPresent()) game.clear(fact);
                })
                .extend(Display.SCENES, (table, phase) -> scene(table));
    }

    private List<Action> requests(Game game, Power power, Seat seat) {
        if (!game.query(Revival.LEADER_LEFT, seat)
                || game.cancelled(power, seat)
                || unanswered(game).contains(seat)) return List.of();
        List<Leader> wanted = candidates(game, seat);
        int spice = Spice.spendable(game, seat, Purpose.REVIVAL);
        List<Action> actions = new ArrayList<>(Action.when(
                !wanted.isEmpty(),
                () -> Action.of("request-leader")
                        .field(Leaders.LEADER, soFar -> Choice.oneOf(wanted))
                        .field(LIMIT, soFar -> Choice.number(0, Math.min(spice, GREATEST_PRICE)))
                        .then(answer -> request(game, seat, answer))));
        standing(game, seat).ifPresent(request -> {
            int price = Objects.requireNonNull(request.price());
            if (price <= spice)
                actions.add(Action.of("accept-leader-price")
                        .priced(answer -> price)
                        .then(answer -> complete(game, power, seat, request.leader(), price)));
        });
        return actions;
    }

    /** Leaders outside the cycle can always be revived, and say nothing about the others. */
    private static List<Leader> candidates(Table table, Seat seat) {
        List<Leader> own = Few.from(Leaders.revivable(table, seat)).filter(leader -> !leader.has(Leader.OUTSIDE_CYCLE));
        boolean cycleOpen = Few.from(own).anyMatch(leader -> table.query(Revival.DUE, leader));
        return Stream.concat(cycleOpen ? Stream.empty() : own.stream(), deadGholas(table, seat).stream())
                .filter(leader -> !table.is(ASKED.about(leader)))
                .toList();
    }

    private static List<Leader> deadGholas(Table table, Seat seat) {
        return Few.from(Leaders.dead(table.seenBy(null), Tleilaxu.SEAT))
                .filter(leader -> leader.faction().equals(seat) && !seat.equals(Tleilaxu.SEAT));
    }

    private static void request(Game game, Seat seat, Answer answer) {
        Leader leader = answer.get(Leaders.LEADER);
        game.set(REQUEST.about(seat), new Request(leader.piece(), null), parties(seat));
        game.set(ASKED.about(leader), true, parties(seat));
        game.set(AGREED.about(seat), answer.get(LIMIT), Audience.of(seat));
        game.tell(parties(seat), Text.of("request.made", seat, leader));
    }

    private List<Action> answers(Game game, Power power) {
        List<Seat> asking = unanswered(game);
        if (asking.isEmpty()) return List.of();
        return List.of(
                Action.of("name-leader-price")
                        .field(Cards.TARGET, soFar -> Choice.oneOf(asking))
                        .field(Auctions.AMOUNT, soFar -> Choice.number(0, GREATEST_PRICE))
                        .then(answer -> quote(game, power, answer.get(Cards.TARGET), answer.get(Auctions.AMOUNT))),
                Action.of("refuse-leader")
                        .field(Cards.TARGET, soFar -> Choice.oneOf(asking))
                        .then(answer -> {
                            game.clear(REQUEST.about(answer.get(Cards.TARGET)));
                            game.tell(
                                    parties(answer.get(Cards.TARGET)),
                                    Text.of("request.refused", answer.get(Cards.TARGET)));
                        }));
    }

    private void quote(Game game, Power power, Seat seat, int price) {
        Piece leader = game.get(REQUEST.about(seat)).orElseThrow().leader();
        game.set(REQUEST.about(seat), new Request(leader, price), parties(seat));
        game.tell(parties(seat), Text.of("request.priced", seat, leader, price));
        if (price > game.get(AGREED.about(seat)).orElseThrow()) return;
        boolean affordable = price <= Spice.spendable(game, seat, Purpose.REVIVAL);
        game.disclose(Audience.ALL, affordable);
        if (affordable) complete(game, power, seat, leader, price);
    }

    /** The price does not go through {@link Payments}, whose lines and reactions would tell others about it. */
    private void complete(Game game, Power power, Seat seat, Piece disc, int price) {
        game.clear(REQUEST.about(seat));
        if (!Revival.declare(game, seat, disc.text())
                || !game.invoke(power, seat, Text.of("request.agreed", seat, disc))) return;
        boolean earned = game.invoke(income, seat, Text.of("income.due", seat));
        game.transfer(Spice.GOOD, price, Spice.purse(seat), earned ? Spice.purse(Tleilaxu.SEAT) : Spice.BANK);
        game.tell(parties(seat), Text.of("spice.pays", seat, price));
        game.expire(Revival.LIFETIME);
        game.set(Revival.LEADER_REVIVED.about(seat), true);
        Leaders.of(game).revive(game, Leader.of(game, disc), seat);
    }

    /** A request lapses once its faction has revived another leader. */
    private static Optional<Request> standing(Table table, Seat seat) {
        return table.get(REQUEST.about(seat)).filter(request -> table.query(Revival.LEADER_LEFT, seat));
    }

    private static List<Seat> unanswered(Table table) {
        return Few.from(table.seats())
                .filter(seat -> standing(table, seat)
                        .filter(request -> request.price() == null)
                        .isPresent());
    }

    private static List<Display.Scene> scene(Table table) {
        List<Display.Row> rows = Few.from(table.seats())
                .flatMap(seat -> Few.from(standing(table, seat)
                        .map(request -> new Display.Row(
                                seat,
                                request.price() == null
                                        ? Text.of("request.waits", request.leader())
                                        : Text.of("request.stands", request.leader(), request.price())))));
        return rows.isEmpty()
                ? List.of()
                : List.of(new Display.Scene("leader-requests", Text.of("request.scene"), null, List.of(), rows));
    }

    private static Audience parties(Seat seat) {
        return Audience.of(seat, Tleilaxu.SEAT);
    }
}
