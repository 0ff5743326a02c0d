package org.sietch.choam.finance;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Side;
import org.sietch.api.battle.Sponsor;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.spice.Payment;
import org.sietch.api.spice.Payments;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.choam.Choam;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;

/** CHOAM pays for its ally's forces, and takes half of what others pay for theirs (CHOAM-36 to CHOAM-41). */
public final class Support implements Feature {
    private static final String SHARE = "choam-share";
    private static final Fact<Boolean> CLAIMED = Fact.flag("support-claimed", Battles.LIFETIME);

    @Override
    public void declare(Rules rules) {
        Power funding = rules.power("choam.ally-support", "CHOAM-36").advanced().cancellable();
        funding.on(
                        Battles.PREPARING,
                        Battles.Preparation.SUPPORT,
                        (game, battle) -> fightingAlly(game, battle).ifPresent(side -> fund(game, funding, side)))
                .influence(
                        Battles.PLAN_NOTES,
                        (table, side, notes) -> Stream.concat(
                                        notes.stream(),
                                        table
                                                .get(Sponsor.STANDING.about(side))
                                                .filter(sponsor -> sponsor.spice() > 0)
                                                .map(sponsor -> Text.of("support.note", sponsor.spice()))
                                                .stream())
                                .toList());

        Power income =
                rules.power("choam.support-income", "CHOAM-38").advanced().cancellable();
        income.on(
                Battles.CONCLUDED, Battles.Aftermath.INCOME, (game, result) -> collect(game, income, result.battle()));
        rules.rule("choam-support-share")
                .modify(
                        Battles.PAYOUTS,
                        (table, side, whole) ->
                                table.is(CLAIMED) && !side.seat().equals(Choam.SEAT) ? halves(table, side) : whole)
                .modify(
                        Payments.PAYEE,
                        (table, payment, payee) -> payment.occasion().equals(SHARE)
                                ? Optional.of(new Payments.Payee(Choam.SEAT, false))
                                : payee);
    }

    /** Everyone takes half of the stated support to be CHOAM's. What it paid itself goes on to the bank. */
    private static List<Payment> halves(Table table, Side side) {
        int stated = Plan.of(table, side).dial().spice();
        int real = Sponsor.ownShare(table, side) / 2;
        List<Payment.Share> shares =
                List.of(Payment.Share.own(side.seat(), real), Payment.Share.own(Choam.SEAT, stated / 2 - real));
        return List.of(
                new Payment(Purpose.SUPPORT, SHARE, side.seat(), shares, null, false),
                Payment.own(Purpose.SUPPORT, Phases.BATTLE, side.seat(), stated - stated / 2));
    }

    private static void fund(Game game, Power power, Side ally) {
        if (!game.invoke(power, ally.seat(), Text.of("support.may-fund", ally))) return;
        int limit = game.ask(
                        Choam.SEAT,
                        Text.of("support.ask", ally),
                        () -> List.of(Action.of("fund-support")
                                .field(
                                        Auctions.AMOUNT,
                                        soFar -> Choice.number(0, Spice.spendable(game, Choam.SEAT, Purpose.OTHER)))))
                .get(Auctions.AMOUNT);
        Sponsor.stand(game, ally, Choam.SEAT, limit);
    }

    /** The window opens on what the plans state, since who paid is a secret. */
    private static void collect(Game game, Power power, Battle battle) {
        List<Side> payers = Few.from(battle.sides()).filter(side -> !side.seat().equals(Choam.SEAT));
        if (game.is(Battles.TRAITOR_SHOWN)
                || Few.from(payers).allMatch(side -> Plan.of(game, side).dial().spice() < 2)) return;
        if (!game.invoke(power, Choam.SEAT, Text.of("support.claims"))) return;
        int income = Few.from(payers).sum(side -> Sponsor.ownShare(game, side) / 2);
        game.set(CLAIMED, true);
        game.tell(
                fightingAlly(game, battle).isPresent() ? Alliances.between(game, Choam.SEAT) : Audience.ALL,
                Text.of("support.income", income));
    }

    private static Optional<Side> fightingAlly(Table table, Battle battle) {
        return Choam.ally(table).filter(battle.seats()::contains).map(battle::side);
    }
}
