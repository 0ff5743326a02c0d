package org.sietch.classic.phase;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.sietch.api.cards.Holding;
import org.sietch.api.content.Faction;
import org.sietch.api.content.ForceKind;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Leaders;
import org.sietch.api.forces.Revival;
import org.sietch.api.spice.Payment;
import org.sietch.api.spice.Payments;
import org.sietch.api.spice.Purpose;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Query;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Allocation;
import org.sietch.kernel.prompt.Choice;

/** Phase 5: everyone revives at the same time. */
public final class RevivalPhase implements Feature, Revival {
    static final Text ASK = Text.of("revival.ask");
    static final String DONE = "done";

    private static final Fact<Boolean> ELITE_REVIVED = Fact.flag("elite-revived", Lifetime.TURN);

    @Override
    public void declare(Rules rules) {
        rules.phase(Phases.REVIVAL, RevivalPhase::play);
        rules.provide(Revival.class, this);
        rules.rule("revival")
                .modify(
                        RATIONED,
                        Stage.BASE,
                        (table, kind, none) -> kind.elite() && table.setup().advanced())
                .modify(
                        TAKES_PART,
                        Stage.BASE,
                        (table, seat, none) -> Revival.hasDead(table, seat)
                                || !Leaders.revivable(table, seat).isEmpty())
                .offer(
                        Game.AT_REST,
                        (game, seat, turn) -> game.list(UNFINISHED).contains(seat)
                                        && !awaited(game).contains(seat)
                                ? game.offers(ACTIONS, seat, seat)
                                : List.of());
        Feature.of(new ForceRevival(), new LeaderRevival(), new FreeRevivals()).declare(rules);
    }

    @Override
    public int revivable(Table table, Seat seat) {
        return Few.from(Faction.of(table, seat).forces()).sum(kind -> revivable(table, kind));
    }

    @Override
    public Allocation<ForceKind> choice(Table table, Seat seat, int min, int max) {
        return Choice.allocation(Faction.of(table, seat).forces(), kind -> revivable(table, kind), min, max);
    }

    @Override
    public void revive(Game game, Seat seat, Map<ForceKind, Integer> troops, Seat payer, int price) {
        complete(
                game,
                new Return(seat, troops, Map.of(), price > 0 && payer.equals(seat) ? troops : Map.of(), price),
                payer);
    }

    @Override
    public boolean buy(Game game, Seat seat, Leader leader) {
        Holding disc = new Holding(seat, leader.piece());
        int price = game.query(LEADER_PRICE, disc);
        if (game.contest(LEADER_PRICE, disc) != price) return false;
        Payment made = charge(game, seat, price);
        Leaders.of(game).revive(game, leader, seat);
        distribute(game, made);
        game.expire(LIFETIME);
        return true;
    }

    static void complete(Game game, Return back, Seat payer) {
        Seat seat = back.seat();
        Payment made = charge(game, payer, back.price());
        game.fire(RETURNING, back);
        back.troops().forEach((kind, count) -> {
            game.transfer(kind.id(), count, Forces.tanks(seat), game.query(Forces.HOME, kind));
            if (kind.elite()) game.set(ELITE_REVIVED.about(seat), true);
        });
        game.tell("revival.forces", seat, Forces.describe(back.troops()));
        distribute(game, made);
        game.fire(RETURNED, back);
        game.expire(LIFETIME);
    }

    static int revivable(Table table, ForceKind kind) {
        int dead = table.count(Forces.tanks(kind.owner()), kind.id());
        return dead > 0 && table.query(RATIONED, kind) ? table.is(ELITE_REVIVED.about(kind.owner())) ? 0 : 1 : dead;
    }

    private static void play(Game game) {
        game.fire(OPENS, Phases.REVIVAL);
        Table known = game.seenBy(null);
        game.set(UNFINISHED, Few.from(game.seats()).filter(seat -> known.query(TAKES_PART, seat)));
        game.atRest().untilReady(() -> awaited(game), ASK, seat -> {
            List<Action> actions = new ArrayList<>(game.offers(ACTIONS, seat, seat));
            if (game.query(MAY_FINISH, seat))
                actions.add(Action.of(DONE)
                        .then(answer -> game.set(
                                UNFINISHED, Few.from(game.list(UNFINISHED)).filter(other -> !other.equals(seat)))));
            return actions;
        });
        game.clear(UNFINISHED);
    }

    private static List<Seat> awaited(Table table) {
        List<Seat> first = Few.from(table.list(UNFINISHED)).filter(seat -> !table.query(FINISHES_LAST, seat));
        return first.isEmpty() ? table.list(UNFINISHED) : first;
    }

    private static Payment charge(Game game, Seat payer, int price) {
        Payment due = Payment.own(Purpose.REVIVAL, Phases.REVIVAL, payer, price);
        return price == 0 ? due : Payments.of(game).charge(game, due);
    }

    private static void distribute(Game game, Payment made) {
        if (made.total() > 0) game.tell("spice.pays", made.payer(), made.total());
        Payments.of(game).distribute(game, made);
    }

    /** Names each power that changed the terms of a revival. */
    static <C, V> List<Text> reasons(Table table, Query<C, V> terms, C context) {
        return Few.from(table.trace(terms, context)).map(change -> Text.of("revival.terms-by", change.power()));
    }
}
