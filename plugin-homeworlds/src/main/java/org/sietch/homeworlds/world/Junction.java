package org.sietch.homeworlds.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.sietch.api.board.Land;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Faction;
import org.sietch.api.display.Display;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.shipping.Fee;
import org.sietch.api.shipping.Route;
import org.sietch.api.shipping.Shipping;
import org.sietch.api.spice.Purpose;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.homeworlds.common.Natives;
import org.sietch.homeworlds.common.WorldRoutes;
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
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Option;

/** The Guild's world lends its routes while High, and halves its income while Low (WORLD-19 to WORLD-23). */
public final class Junction implements Feature {
    private static final Seat GUILD = Natives.GUILD;

    /** What an offer charges. */
    public enum Rate {
        HALF_PRICE,
        FULL_PRICE
    }

    private static final Fact<Rate> OFFER = Fact.of("junction-offer", Rate.class, Lifetime.PHASE);
    private static final Field<Rate> RATE = Field.named("rate");

    @Override
    public void declare(Rules rules) {
        Power power = rules.openPower("junction.routes", "WORLD-19");
        power.anytime((game, seat) ->
                        seat.equals(GUILD) && game.phase().equals(Phases.SHIPMENT) && Homeworld.isHigh(game, GUILD)
                                ? actions(game)
                                : List.of())
                .extend(
                        Shipping.ROUTES,
                        (table, seat) -> hasOffer(table, seat) ? routes(table, seat, power) : List.of())
                .modify(
                        Shipping.FEE,
                        Fee.Part.RATE,
                        (table, shipment, fee) -> power.equals(shipment.route().power())
                                        && table.get(OFFER.about(shipment.shipper()))
                                                .equals(Optional.of(Rate.HALF_PRICE))
                                ? fee.halved()
                                : fee)
                .extend(
                        Display.NOTES,
                        (table, seat) -> Few.from(table.get(OFFER.about(seat))
                                .filter(rate -> !table.is(Shipping.SHIPPED.about(seat)))
                                .map(rate -> Text.of(
                                        "junction.note", Option.ofConstant(rate).label()))))
                .on(Game.SETTLE, (game, turn) -> {
                    if (game.phase().equals(Phases.SHIPMENT) && !Homeworld.isHigh(game, GUILD))
                        offered(game).forEach(seat -> withdraw(game, seat));
                });
        Natives.halveIncome(rules.openPower("junction.half-income", "WORLD-22"), GUILD, Purpose.SHIPMENT);
    }

    public static boolean hasOffer(Table table, Seat seat) {
        return table.get(OFFER.about(seat)).isPresent();
    }

    /** Forces that leave a world are shipped from off-planet, so each origin is a route of its own. */
    private static List<Route> routes(Table table, Seat seat, Power power) {
        Predicate<Land> foreign = WorldRoutes.foreignTo(table, seat);
        List<Route> routes = new ArrayList<>(List.of(
                Route.of("junction-across", Route.Kind.ACROSS, false, power).between(Land::onMap, any -> true),
                Route.of("junction-from-world", Route.Kind.ACROSS, true, power).between(foreign, any -> true),
                Route.of("junction-to-world", Route.Kind.FROM_RESERVES, true, power)
                        .between(Land::onMap, foreign)));
        if (!Faction.of(table, seat).reservesOffPlanet())
            routes.add(Route.of("junction-reserves", Route.Kind.FROM_RESERVES, false, power));
        return routes;
    }

    private static List<Action> actions(Game game) {
        List<Seat> yetToShip =
                Few.from(Alliances.others(game, GUILD)).filter(seat -> !game.is(Shipping.SHIPPED.about(seat)));
        List<Seat> offered = offered(game);
        List<Action> actions = new ArrayList<>(Action.when(
                !yetToShip.isEmpty(),
                () -> Action.of("offer-routes")
                        .repeatable()
                        .field(Cards.TARGET, soFar -> Choice.oneOf(yetToShip))
                        .field(RATE, soFar -> Choice.oneOfConstants(List.of(Rate.values())))
                        .then(answer -> {
                            game.set(OFFER.about(answer.get(Cards.TARGET)), answer.get(RATE));
                            game.tell(
                                    "junction.offers",
                                    answer.get(Cards.TARGET),
                                    Option.ofConstant(answer.get(RATE)).label());
                        })));
        actions.addAll(Action.when(
                !offered.isEmpty(),
                () -> Action.of("withdraw-routes")
                        .repeatable()
                        .field(Cards.TARGET, soFar -> Choice.oneOf(offered))
                        .then(answer -> withdraw(game, answer.get(Cards.TARGET)))));
        return actions;
    }

    /** The seats with an offer that they can still take. */
    private static List<Seat> offered(Table table) {
        return Few.from(table.seats()).filter(seat -> hasOffer(table, seat) && !table.is(Shipping.SHIPPED.about(seat)));
    }

    private static void withdraw(Game game, Seat seat) {
        game.clear(OFFER.about(seat));
        game.tell("junction.withdrawn", seat);
    }
}
