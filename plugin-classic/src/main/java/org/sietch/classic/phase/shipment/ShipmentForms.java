package org.sietch.classic.phase.shipment;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.shipping.Route;
import org.sietch.api.shipping.Shipment;
import org.sietch.api.shipping.Shipping;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.OneOf;

/** Turns each route that a seat may take into an action. */
final class ShipmentForms implements Feature {
    @Override
    public void declare(Rules rules) {
        rules.rule("make-shipment").offer(Shipping.TURN_ACTIONS, (game, seat, same) -> {
            if (!Shipping.mayShip(game, seat)) return List.of();
            return Few.from(game.query(Shipping.ROUTES, seat))
                    .flatMap(route -> Few.from(new Form(game, seat, route).action()));
        });
    }

    private static final class Form {
        private final Game game;
        private final Seat seat;
        private final Route route;
        private final int funds;

        Form(Game game, Seat seat, Route route) {
            this.game = game;
            this.seat = seat;
            this.route = route;
            funds = Spice.funds(game, seat, Purpose.SHIPMENT);
        }

        Optional<Action> action() {
            Action action = Action.of(route.id());
            if (fromReserves()) {
                if (!possible(null)) return Optional.empty();
            } else {
                List<Territory> origins = Few.from(Forces.everywhere(game, seat))
                        .filter(from -> route.leaves().test(Board.of(game).land(from)) && possible(from));
                if (origins.isEmpty()) return Optional.empty();
                action.field(Forces.FROM, soFar -> Choice.oneOf(origins));
            }
            if (route.kind() != Route.Kind.TO_RESERVES) {
                action.field(
                        Forces.TO,
                        soFar -> new OneOf<>(Shipping.of(game)
                                .destinations(game, seat, route, from(soFar), to -> objection(from(soFar), to))));
            }
            if (fromReserves())
                action.field(Forces.TROOPS, soFar -> Forces.fromReserves(game, seat, least(soFar), most(soFar)));
            else
                action.field(
                        Forces.GROUP,
                        soFar -> Forces.fromStacks(loadable(soFar.get(Forces.FROM)), least(soFar), most(soFar)));
            Optional.ofNullable(route.power()).ifPresent(action::creditedTo);
            return Optional.of(
                    Spice.payable(action, game, seat, Purpose.SHIPMENT, answer -> Shipping.price(game, terms(answer)))
                            .noting(answer -> Shipping.of(game).notes(game, terms(answer)))
                            .then(this::ship));
        }

        private boolean possible(@Nullable Territory from) {
            if (stock(from) == 0) return false;
            if (route.kind() == Route.Kind.TO_RESERVES)
                return objection(from, null).isEmpty();
            for (Land land : Board.of(game).everywhere()) {
                if (land.territory().equals(from)) continue;
                for (Location to : land.locations()) {
                    if (route.reaches().test(land, to)
                            && Shipper.obstacle(game, seat, route, from, to).isEmpty()
                            && objection(from, to).isEmpty()) return true;
                }
            }
            return false;
        }

        /** Why no number of forces can go there. */
        private Optional<Text> objection(@Nullable Territory from, @Nullable Location to) {
            if (least(from, to) > 0) return Optional.empty();
            int price = price(from, to, 1);
            return price > funds ? Optional.of(Text.of("closed.price", price)) : commitment(to, 1);
        }

        /** The fewest forces that the seat can pay for and has not promised against, or 0. Those numbers have no gaps. */
        private int least(@Nullable Territory from, @Nullable Location to) {
            for (int count = 1, limit = limit(from); count <= limit && price(from, to, count) <= funds; count++) {
                if (commitment(to, count).isEmpty()) return count;
            }
            return 0;
        }

        /** More forces never cost less, so the search goes by halves. */
        private int most(@Nullable Territory from, @Nullable Location to) {
            int most = 0;
            for (int tooMany = limit(from) + 1; most + 1 < tooMany; ) {
                int count = (most + tooMany) / 2;
                if (price(from, to, count) <= funds) most = count;
                else tooMany = count;
            }
            while (most > 0 && commitment(to, most).isPresent()) most--;
            return most;
        }

        private int limit(@Nullable Territory from) {
            return Math.min(stock(from), route.cardLimit().orElse(Route.UNLIMITED));
        }

        private Optional<Text> commitment(@Nullable Location to, int count) {
            return game.query(
                    Shipping.OBJECTION,
                    new Shipping.Delivery(seat, to == null ? null : to.territory(), fromReserves() ? count : 0));
        }

        private int price(@Nullable Territory from, @Nullable Location to, int count) {
            return Shipping.price(game, new Shipment(seat, route, from, to, count));
        }

        private int least(Answer soFar) {
            return least(from(soFar), to(soFar));
        }

        private int most(Answer soFar) {
            return most(from(soFar), to(soFar));
        }

        private int stock(@Nullable Territory from) {
            return from == null ? Forces.inReserve(game, seat) : Stack.total(loadable(from));
        }

        private List<Stack> loadable(Territory from) {
            return Few.from(Forces.where(game, seat, at -> at.isIn(from) && !Storm.covers(game, at)))
                    .filter(stack -> !stack.marker() || route.kind() == Route.Kind.ACROSS);
        }

        private Shipment terms(Answer answer) {
            int count = Forces.total(fromReserves() ? answer.get(Forces.TROOPS) : answer.get(Forces.GROUP));
            return new Shipment(seat, route, from(answer), to(answer), count);
        }

        private void ship(Answer answer) {
            Shipment shipment = terms(answer);
            Text what = fromReserves()
                    ? Forces.describe(answer.get(Forces.TROOPS))
                    : Stack.describe(Stack.picked(answer.get(Forces.GROUP)));
            Text reserves = Text.of("shipment.reserves");
            game.tell(
                    "shipment.declared",
                    seat,
                    what,
                    answer.find(Forces.FROM).map(Territory::text).orElse(reserves),
                    answer.find(Forces.TO).map(Location::text).orElse(reserves),
                    Shipping.price(game, shipment));
            Shipping.of(game).ship(game, shipment, Shipping.Funding.declared(game, answer), () -> unload(answer));
        }

        private List<Stack> unload(Answer answer) {
            if (fromReserves()) return Forces.of(game).deploy(game, answer.get(Forces.TROOPS), answer.get(Forces.TO));
            List<Stack> stacks = Stack.picked(answer.get(Forces.GROUP));
            if (route.kind() == Route.Kind.ACROSS) return Forces.of(game).relocate(game, stacks, answer.get(Forces.TO));
            Forces.of(game).recall(game, stacks);
            return List.of();
        }

        private boolean fromReserves() {
            return route.kind() == Route.Kind.FROM_RESERVES;
        }

        private static @Nullable Territory from(Answer answer) {
            return answer.find(Forces.FROM).orElse(null);
        }

        private static @Nullable Location to(Answer answer) {
            return answer.find(Forces.TO).orElse(null);
        }
    }
}
