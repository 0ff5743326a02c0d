package org.sietch.variants.skills;

import java.util.List;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Side;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.forces.Forces;
import org.sietch.api.spice.Payment;
import org.sietch.api.spice.Payments;
import org.sietch.api.spice.Proceeds;
import org.sietch.api.spice.Purpose;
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
import org.sietch.kernel.prompt.Action;

/** Taxes a large payment between two others, and weakens an opponent that holds strongholds (SKILL-17, SKILL-18). */
final class Bureaucrat implements Feature {
    static final String TAX = "tax-payment";
    private static final int LEAST_PAYMENT = 5;
    private static final int TAKEN = 2;
    private static final Fact<Boolean> USED = Fact.flag("bureaucrat-used", Lifetime.PHASE);

    /** The seat whose income is in question. */
    static final Fact<Seat> PAYEE = Fact.of("bureaucrat-payee", Seat.class, Lifetime.PHASE);

    @Override
    public void declare(Rules rules) {
        Power power = Skill.BUREAUCRAT.declare(rules, "SKILL-17");
        power.on(
                        Payments.SHARING,
                        Payments.Sharing.SKIM,
                        (game, proceeds) ->
                                Skill.BUREAUCRAT.standing(game).ifPresent(owner -> offer(game, power, owner, proceeds)))
                .modify(
                        Battles.TOTAL,
                        Battles.Term.BONUS,
                        (table, side, total) -> Skill.BUREAUCRAT.counts(table, side.opponent())
                                ? total - 2 * strongholds(table, side)
                                : total);
    }

    private static void offer(Game game, Power power, Seat owner, Proceeds proceeds) {
        Payment payment = proceeds.payment();
        Seat payee = proceeds.payee().orElse(owner);
        int amount = proceeds.stated();
        if (game.is(USED)
                || payment.purpose().equals(Purpose.OTHER)
                || amount < LEAST_PAYMENT
                || payee.equals(owner)
                || payment.payer().equals(owner)
                || payment.payer().equals(payee)) return;
        game.set(PAYEE, payee);
        game.withoutAnytime(() -> game.ask(
                owner,
                Text.of("bureaucrat.ask", payment.payer(), amount, payee),
                () -> Action.orPass(List.of(Action.of(TAX).creditedTo(power).then(answer -> {
                    game.set(USED, true);
                    proceeds.divert(TAKEN, null);
                    game.tell("bureaucrat.taxes", owner, payee);
                })))));
        game.clear(PAYEE);
    }

    /** The side stood in the battle's own territory, even if its marker then turned out to be empty. */
    private static int strongholds(Table table, Side side) {
        return Few.from(Board.of(table).territories(Land.Terrain.STRONGHOLD))
                .filter(stronghold ->
                        stronghold.equals(side.territory()) || Forces.occupies(table, side.seat(), stronghold))
                .size();
    }
}
