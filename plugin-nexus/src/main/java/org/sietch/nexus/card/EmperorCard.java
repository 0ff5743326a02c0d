package org.sietch.nexus.card;

import java.util.List;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.bidding.Acquisition;
import org.sietch.api.content.ForceKind;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Revival;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.api.spice.Payment;
import org.sietch.api.spice.Payments;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.hook.Rules;

/** Makes the Emperor pay, weakens its Sardaukar, or lends its wealth (NCARD-16, NCARD-17, NCARD-19 to NCARD-21). */
public final class EmperorCard extends NexusCard {
    private static final int EXTRA_REVIVALS = 3;

    /** Richese's special Karama has an option of its own in place of the window (NRICH-88). */
    private static final String DECLARED_IN_PRIVATE = "specialKarama";

    public EmperorCard() {
        super("emperor");
    }

    @Override
    public void declare(Rules rules) {
        NexusEffect forcedGift = betrayal(rules, "pay-for-ally", "NCARD-16");
        forcedGift.power().on(Payments.DUE, (game, bill) -> {
            Payment due = bill.payment();
            if (due.occasion().equals(Acquisition.NORMAL)
                    && Alliances.allied(game, faction, due.payer())
                    && anyoneUses(game, forcedGift)) bill.payWith(emperorFirst(game, due));
        });

        NexusEffect weakening = betrayal(rules, "weaken-sardaukar", "NCARD-17");
        weakening.power().advanced().on(Battles.PREPARING, Battles.Preparation.LATE_STRENGTH, (game, battle) -> {
            boolean sardaukar = Battle.sideOf(game, faction)
                    .filter(side ->
                            Few.from(game.query(Battles.POOL, side).keySet()).anyMatch(ForceKind::elite))
                    .isPresent();
            if (sardaukar && anyoneUses(game, weakening)) game.cancel("emperor.sardaukar", faction, Battles.LIFETIME);
        });

        NexusEffect waiver = secretAlly(rules, "keep-price", "NCARD-19");
        waiver.power().on(Payments.DUE, (game, bill) -> {
            Payment due = bill.payment();
            boolean toBank = due.purpose().equals(Purpose.CARD)
                    && !due.occasion().equals(DECLARED_IN_PRIVATE)
                    && game.query(Payments.PAYEE, due).isEmpty();
            if (toBank && waiver.window(game, title(waiver), List.of(due.payer()))) bill.payWith(List.of());
        });

        RevivalOption.offer(
                secretAlly(rules, "extra-revivals", "NCARD-21"),
                Revival::mayHaveFree,
                (table, seat, action) ->
                        action.field(Forces.TROOPS, soFar -> Revival.of(table).choice(table, seat, 1, EXTRA_REVIVALS)),
                (game, answer) -> {
                    if (Revival.declare(game, answer.seat(), Forces.describe(answer.get(Forces.TROOPS))))
                        Revival.of(game).revive(game, answer.seat(), answer.get(Forces.TROOPS));
                });
    }

    private List<Payment.Share> emperorFirst(Game game, Payment due) {
        Seat buyer = due.payer();
        // What the Emperor must add joins its pledge, which pays first.
        Spice.seize(game, faction, Math.max(0, due.total() - Spice.pledged(game, buyer)), Spice.pledgeTo(buyer));
        int supplied = Math.min(due.total(), Spice.pledged(game, buyer));
        game.disclose(Alliances.between(game, buyer), supplied);
        return Payment.Share.split(game, buyer, due.total(), supplied);
    }
}
