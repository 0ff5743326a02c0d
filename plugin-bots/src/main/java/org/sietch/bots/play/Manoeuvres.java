package org.sietch.bots.play;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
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
import org.sietch.api.shipping.Route;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.bots.judgement.Mind;
import org.sietch.bots.level.Skill;
import org.sietch.kernel.Few;
import org.sietch.kernel.Table;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Option;

/** Shipment and Movement. */
final class Manoeuvres {
    private Manoeuvres() {}

    static List<Advice> advice() {
        return List.of(
                Tips.on("move", Manoeuvres::move).afterOthers(),
                Tips.worth("hajr", Manoeuvres::secondMove).afterOthers(),
                Tips.on("half-price-shipment", Manoeuvres::halfPrice).onlyIn(Phases.SHIPMENT),
                Advice.on("accompany", Manoeuvres::accompany),
                Tips.on("flip-to-fighters", Manoeuvres::rise),
                Tips.worth(
                        "become-fighters",
                        mind -> asked(mind).map(at -> fighting(mind, at)).orElse(0.0)),
                Tips.worth(
                        "become-advisors",
                        mind -> asked(mind).map(at -> -fighting(mind, at)).orElse(0.0)));
    }

    /** Any bundle's way to ship has the same fields. */
    static @Nullable Advice onRoute(Mind mind, String type) {
        for (Route route : mind.routes()) {
            if (route.id().equals(type))
                return Tips.on(type, (same, form) -> mind.deployment().ship(form, route));
        }
        return null;
    }

    /** Only the seat's own turn has the usual terms. A card's move is read from its form. */
    private static Optional<Suggestion> move(Mind mind, Draft form) {
        boolean usual = mind.view()
                .prompt()
                .filter(prompt -> prompt.title().id().equals("shipment.ask"))
                .isPresent();
        return usual ? mind.deployment().move(form) : mind.deploy(form);
    }

    private static double secondMove(Mind mind) {
        boolean moved = mind.table().get(Movement.MOVES_LEFT.about(mind.seat())).orElse(0) == 0;
        return moved ? mind.moveWorth(Movement.Terms.ORDINARY) - 2.5 : 0;
    }

    /** It must come before the shipment itself, so it outranks that once it pays for the card. */
    private static Optional<Suggestion> halfPrice(Mind mind, Draft form) {
        if (!mind.has(Skill.TIMING) || !mind.routes().contains(Route.OFF_PLANET)) return Optional.empty();
        return Interference.spendingKarama(
                        mind,
                        form,
                        rest -> Suggestion.of(rest, mind.deployment().discountWorth()))
                .map(best -> best.worth() > 0 ? best.plus(1000) : best);
    }

    /** A free force is welcome in a stronghold, and elsewhere only from ample reserves. */
    private static Optional<Suggestion> accompany(Counsel counsel, Draft form) {
        Table table = counsel.table();
        int reserves = Forces.inReserve(table, counsel.seat());
        return Suggestion.bestOption(form, option -> {
            Land land = Board.of(table).land(Location.of(option.id()).territory());
            return land.haven()
                    ? reserves - 11
                    : land.stronghold() && !withAlly(counsel, land.territory()) ? reserves - 5 : 0;
        });
    }

    private static Optional<Suggestion> rise(Mind mind, Draft form) {
        List<String> ripe =
                Few.from(Filling.options(form)).map(Option::id).filter(id -> fighting(mind, new Territory(id)) > 0);
        return Filling.attempt(form, ripe).map(draft -> new Suggestion(draft, ripe.size()));
    }

    /** Above 0 where the seat would rather fight than coexist. */
    private static double fighting(Mind mind, Territory territory) {
        return withAlly(mind, territory) ? -1 : mind.deployment().fightingWorth(territory);
    }

    private static boolean withAlly(Counsel counsel, Territory territory) {
        return Alliances.allyOf(counsel.table(), counsel.seat())
                .filter(ally -> Forces.present(counsel.table(), ally, territory))
                .isPresent();
    }

    /** The territory that the question names. */
    private static Optional<Territory> asked(Counsel counsel) {
        return Few.from(counsel.view().prompt())
                .flatMap(prompt -> Few.from(prompt.title().args()))
                .filter(text -> text.kind().equals("territory"))
                .map(text -> new Territory(text.id()))
                .first();
    }
}
