package org.sietch.classic.diplomacy;

import java.util.ArrayList;
import java.util.List;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.display.Display;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;

/** Spice set aside for an ally's bids and shipments (ALLY-10 to ALLY-12). */
public final class Pledges implements Feature {
    private static final List<String> PHASES = List.of(Phases.BIDDING, Phases.SHIPMENT);

    @Override
    public void declare(Rules rules) {
        rules.register(
                PlaceKind.ALL,
                PlaceKind.of(
                        "pledge",
                        (table, place, viewer) ->
                                Alliances.between(table, place.seat()).includes(viewer)
                                        ? Exposure.OPEN
                                        : Exposure.HIDDEN));
        Power pledges = rules.rule("pledges")
                .anytime((game, seat) -> PHASES.contains(game.phase())
                        ? Alliances.allyOf(game, seat)
                                .map(ally -> actions(game, seat, ally))
                                .orElse(List.of())
                        : List.of())
                .extend(
                        Display.NOTES,
                        (table, seat) -> Spice.pledged(table, seat) > 0
                                ? List.of(Text.of("pledge.note", Spice.pledged(table, seat)))
                                : List.of());
        for (String phase : PHASES) {
            pledges.atEndOf(
                    phase,
                    game -> game.seats()
                            .forEach(seat -> Alliances.allyOf(game, seat)
                                    .ifPresent(ally -> Spice.takeBackPledge(game, seat, ally))));
        }
        pledges.on(Alliances.BROKEN, (game, pair) -> {
            Spice.takeBackPledge(game, pair.get(0), pair.get(1));
            Spice.takeBackPledge(game, pair.get(1), pair.get(0));
        });
    }

    private static List<Action> actions(Game game, Seat seat, Seat ally) {
        int retractable = Spice.pledged(game, ally) - game.query(Spice.PLEDGE_RESERVED, ally);
        List<Action> actions = new ArrayList<>(shift(
                game,
                "pledge",
                Spice.spendable(game, seat, Purpose.OTHER),
                Spice.purse(seat),
                Spice.pledgeTo(ally),
                ally));
        actions.addAll(shift(game, "take-back-pledge", retractable, Spice.pledgeTo(ally), Spice.purse(seat), ally));
        return actions;
    }

    private static List<Action> shift(Game game, String type, int most, Place from, Place to, Seat ally) {
        return Action.when(
                most > 0,
                () -> Action.of(type)
                        .repeatable()
                        .field(Auctions.AMOUNT, soFar -> Choice.number(1, most))
                        .then(answer -> {
                            game.transfer(Spice.GOOD, answer.get(Auctions.AMOUNT), from, to);
                            game.tell(
                                    Audience.of(answer.seat(), ally),
                                    Text.of("pledge.stands", answer.seat(), ally, Spice.pledged(game, ally)));
                        }));
    }
}
