package org.sietch.classic.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Side;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.bidding.Lot;
import org.sietch.api.cards.Cards;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.shipping.Movement;
import org.sietch.api.shipping.Shipping;
import org.sietch.api.turn.Sequence;
import org.sietch.classic.phase.battle.Planning;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;

/** Describes the lot, the turn or the battle that is under way. */
public final class Scenes implements Feature {
    @Override
    public void declare(Rules rules) {
        rules.rule("scenes")
                .extend(
                        Display.SCENES,
                        Stage.BASE,
                        (table, phase) -> Stream.of(
                                        table.get(Auctions.LOT).map(lot -> lot(table, lot)),
                                        table.get(Shipping.ACTIVE).map(seat -> turn(table, seat)),
                                        table.get(Battle.CURRENT).map(battle -> battle(table, battle)))
                                .flatMap(Optional::stream)
                                .toList());
    }

    private static Display.Scene lot(Table table, Lot lot) {
        List<Display.Row> rows = new ArrayList<>();
        for (Seat bidder : table.list(Auctions.BIDDERS)) {
            rows.add(new Display.Row(
                    bidder,
                    table.get(Auctions.STANDING)
                            .map(bid -> Text.of("scene.standing-bid", bid.amount()))
                            .orElse(Text.of("scene.sealed-bid"))));
        }
        if (rows.isEmpty()) rows.add(new Display.Row(null, Text.of("scene.no-bid")));
        return new Display.Scene(
                "lot", lot.title(), null, Few.from(table.get(Auctions.LOT_CARD).map(Piece::id)), rows);
    }

    private static Display.Scene turn(Table table, Seat seat) {
        List<Display.Row> rows = new ArrayList<>();
        rows.add(new Display.Row(
                seat,
                Text.of(
                        Shipping.mayShip(table, seat) ? "scene.may-ship" : "scene.shipped",
                        table.get(Movement.MOVES_LEFT.about(seat)).orElse(0))));
        List<Seat> later = Few.from(Sequence.of(table).waiting()).filter(other -> !other.equals(seat));
        if (!later.isEmpty()) rows.add(new Display.Row(null, Text.of("scene.still-to-go", later)));
        return new Display.Scene("turn", Text.of("scene.turn", seat), null, List.of(), rows);
    }

    private static Display.Scene battle(Table table, Battle battle) {
        List<Display.Row> rows = new ArrayList<>();
        List<String> cards = new ArrayList<>();
        for (Side side : battle.sides()) {
            Text forces = Stack.describe(Forces.in(table, side.seat(), side.territory()));
            Text state = table.get(Plan.SEALED.about(side))
                    .map(plan -> Planning.describe(table, plan))
                    .orElseGet(() -> Planning.hasSealed(table, side) ? Text.of("scene.sealed-plan", forces) : forces);
            rows.add(new Display.Row(side.seat(), state));
            table.get(Side.JOINT.about(side))
                    .map(Side.Joint::partner)
                    .ifPresent(partner -> rows.add(new Display.Row(
                            partner,
                            Text.of(
                                    "scene.partner",
                                    side,
                                    Stack.describe(Forces.in(table, partner, side.territory()))))));
            if (!Planning.revealed(table))
                table.query(Battles.PLAN_NOTES, side).forEach(note -> rows.add(new Display.Row(side.seat(), note)));
            table.pieces(Cards.played(side.seat())).forEach(card -> cards.add(card.id()));
        }
        return new Display.Scene(
                "battle",
                Text.of("scene.battle", battle.territory(), battle.aggressor(), battle.defender()),
                battle.territory(),
                cards,
                rows);
    }
}
