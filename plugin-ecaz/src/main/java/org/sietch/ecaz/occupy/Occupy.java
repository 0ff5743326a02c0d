package org.sietch.ecaz.occupy;

import java.util.List;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.board.Board;
import org.sietch.api.forces.Forces;
import org.sietch.api.spice.Harvest;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Victory;
import org.sietch.ecaz.Ecaz;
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

/** Ecaz and its ally share territories, their spice and a quicker victory (ECAZ-31, ECAZ-40 to ECAZ-45). */
public final class Occupy implements Feature {
    /** What the ally would gain by accepting the proposed division, over refusing it. */
    public static final Fact<Integer> CONCESSION = Fact.of("division-concession", Integer.class, Lifetime.PHASE);

    private static final int SHARED_TO_WIN = 3;

    @Override
    public void declare(Rules rules) {
        rules.rule("ecaz-occupy")
                .modify(Forces.COEXISTS, (table, seat, coexists) -> coexists || seat.equals(Ecaz.SEAT))
                .modify(
                        Victory.NEEDED,
                        (table, seat, needed) ->
                                Alliances.side(table, Ecaz.SEAT).contains(seat)
                                                && Ecaz.sharedStrongholds(table) >= SHARED_TO_WIN
                                        ? Math.min(needed, SHARED_TO_WIN)
                                        : needed)
                // The advantage below gives this back, so that it alone can be cancelled.
                .modify(
                        Harvest.INCOME,
                        (table, seat, income) -> seat.equals(Ecaz.SEAT) ? income - sharedIncome(table) : income);
        rules.power("ecaz.collection", "ECAZ-42")
                .advanced()
                .cancellable()
                .modify(Harvest.INCOME, Stage.OVERRIDE, (table, seat, income) -> income + sharedIncome(table));
        Power division = rules.power("ecaz.divide-spice", "ECAZ-41");
        division.on(
                Harvest.HAULED,
                Harvest.Sharing.DIVIDE,
                (game, haul) -> Ecaz.ally(game)
                        .filter(ally -> haul.shares().keySet().containsAll(List.of(Ecaz.SEAT, ally))
                                && standsAt(game, ally, haul)
                                && standsAt(game, Ecaz.SEAT, haul))
                        .ifPresent(ally -> divide(game, division, haul, ally)));
    }

    private static int sharedIncome(Table table) {
        return Few.from(Ecaz.shared(table))
                .sum(territory -> Board.of(table).land(territory).income());
    }

    /** A seat may have a share of a pile without having collected from it. */
    private static boolean standsAt(Table table, Seat seat, Harvest.Haul haul) {
        return !Forces.where(table, seat, haul.at()::equals).isEmpty();
    }

    private static void divide(Game game, Power power, Harvest.Haul haul, Seat ally) {
        int total = haul.shares().getOrDefault(Ecaz.SEAT, 0) + haul.shares().getOrDefault(ally, 0);
        if (total == 0) return;
        int wanted = game.ask(
                        Ecaz.SEAT,
                        Text.of("occupy.ask-division", total, haul.at()),
                        () -> List.of(Action.of("propose-division")
                                .creditedTo(power)
                                .field(Auctions.AMOUNT, soFar -> Choice.number(0, total))))
                .get(Auctions.AMOUNT);
        game.set(CONCESSION, total / 2 - wanted, Audience.of(Ecaz.SEAT, ally));
        boolean refused = game.ask(
                        ally,
                        Text.of("occupy.ask-accept", wanted, total - wanted),
                        () -> List.of(
                                Action.of("accept-division"),
                                Action.pass().labelled(Text.of("occupy.refuse", total - total / 2))))
                .passed();
        int own = refused ? total / 2 : wanted;
        haul.shares().put(Ecaz.SEAT, own);
        haul.shares().put(ally, total - own);
    }
}
