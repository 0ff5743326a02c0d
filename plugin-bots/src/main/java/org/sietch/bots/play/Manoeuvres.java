package org.sietch.bots.play;

import java.util.List;
import java.util.Optional;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.forces.Forces;
import org.sietch.api.shipping.Movement;
import org.sietch.api.shipping.Shipping;
import org.sietch.api.turn.Alliances;
import org.sietch.bots.judgement.Might;
import org.sietch.bots.judgement.Standing;
import org.sietch.kernel.Table;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Option;

/** Shipment and Movement. */
final class Manoeuvres {
    private Manoeuvres() {}

    static List<Advice> advice() {
        return List.of(
                Advice.on("move", Counsel::deploy).afterOthers(),
                Advice.worth("hajr", Manoeuvres::secondMove).afterOthers(),
                Advice.on("accompany", Manoeuvres::accompany),
                Advice.on("flip-to-fighters", Manoeuvres::rise),
                Advice.worth(
                        "become-fighters",
                        counsel -> asked(counsel)
                                .map(territory -> fighting(counsel, territory))
                                .orElse(0.0)),
                Advice.worth(
                        "become-advisors",
                        counsel -> asked(counsel)
                                .map(territory -> -fighting(counsel, territory))
                                .orElse(0.0)));
    }

    /** Any bundle's way to ship has the same fields. */
    static Optional<Advice> onRoute(Counsel counsel, String type) {
        boolean route = Shipping.mayShip(counsel.table(), counsel.seat())
                && counsel.table().query(Shipping.ROUTES, counsel.seat()).stream()
                        .anyMatch(each -> each.id().equals(type));
        return route ? Optional.of(Advice.on(type, Counsel::deploy)) : Optional.empty();
    }

    private static double secondMove(Counsel counsel) {
        boolean moved =
                counsel.table().get(Movement.MOVES_LEFT.about(counsel.seat())).orElse(0) == 0;
        return moved ? counsel.moveWorth(Movement.Terms.ORDINARY) - 2.5 : 0;
    }

    /** A free force is welcome in a stronghold, and elsewhere only from ample reserves. */
    private static Optional<Suggestion> accompany(Counsel counsel, Draft form) {
        Table table = counsel.table();
        int reserves = Forces.inReserve(table, counsel.seat());
        return Suggestion.bestOption(form, option -> {
            Land land = Board.of(table).land(Location.of(option.id()).territory());
            boolean withAlly = Alliances.allyOf(table, counsel.seat())
                    .filter(ally -> Forces.present(table, ally, land.territory()))
                    .isPresent();
            return land.haven() ? reserves - 11 : land.stronghold() && !withAlly ? reserves - 5 : 0;
        });
    }

    private static Optional<Suggestion> rise(Counsel counsel, Draft form) {
        List<String> ripe = Filling.options(form).stream()
                .map(Option::id)
                .filter(id -> fighting(counsel, new Territory(id)) > 0)
                .toList();
        return Filling.attempt(form, ripe).map(draft -> new Suggestion(draft, ripe.size()));
    }

    /** Above 0 where the seat would rather fight than coexist. */
    private static double fighting(Counsel counsel, Territory territory) {
        Table table = counsel.table();
        if (Alliances.allyOf(table, counsel.seat())
                .filter(ally -> Forces.present(table, ally, territory))
                .isPresent()) return -1;
        boolean stronghold = Board.of(table).land(territory).stronghold();
        return Forces.occupants(table, territory).stream()
                .filter(seat -> !seat.equals(counsel.seat()))
                .mapToDouble(foe -> Might.odds(table, counsel.seat(), foe, territory)
                        - (!stronghold ? 0.7 : Standing.lacking(table, foe) <= 0 ? 0.1 : 0.5))
                .min()
                .orElse(1);
    }

    /** The territory that the question names. */
    private static Optional<Territory> asked(Counsel counsel) {
        return counsel.view().prompt().stream()
                .flatMap(prompt -> prompt.title().args().stream())
                .filter(text -> text.kind().equals("territory"))
                .map(text -> new Territory(text.id()))
                .findFirst();
    }
}
