package org.sietch.variants.discoveries;

import java.util.List;
import java.util.Optional;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Handbook;
import org.sietch.api.bots.Receipt;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.shipping.Movement;
import org.sietch.api.shipping.Route;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Allocation;
import org.sietch.kernel.prompt.Draft;

/** How a bot treats Discoveries. */
public final class DiscoveryHandbook implements Feature {
    /** Ranks an action above the move that it prepares. */
    private static final double FIRST = 1000;

    /** What a longer move must gain to be worth the token. */
    private static final double TOKEN_WORTH = 3;

    /** What an unknown token is likely to bring its finder. */
    private static final double FIND_WORTH = 5;

    private record Prize(Location at, double worth) {}

    @Override
    public void declare(Rules rules) {
        Receipt.declare(
                rules,
                Receipt.income("discovery.spice", 1),
                Receipt.income("jacurutu.pays", 1),
                Receipt.income("cistern.pays", 1));
        rules.register(
                Handbook.ALL,
                new Handbook(
                        Discoveries.MODULE,
                        List.of(
                                Advice.on(Route.OFF_PLANET.id(), DiscoveryHandbook::prospect),
                                Advice.worth("reveal-discovery", counsel -> 1),
                                Advice.on("settle-discovery", DiscoveryHandbook::moveAllIn),
                                Advice.worth("spend-ornithopter-token", DiscoveryHandbook::fly)
                                        .afterOthers(),
                                Advice.on(
                                        "nudge-storm",
                                        (counsel, form) -> Suggestion.bestOption(
                                                form,
                                                option -> spared(
                                                        counsel, option.id().equals("one-more")))),
                                Advice.worth(
                                        "vote-for-nexus",
                                        counsel -> Alliances.allyOf(counsel.table(), counsel.seat())
                                                        .isEmpty()
                                                ? 1
                                                : 0),
                                Advice.on("ride-great-maker", Counsel::deploy))));
    }

    /** One force is enough to reveal a token or to hold a place, where nobody else stands. */
    private static Optional<Suggestion> prospect(Counsel counsel, Draft form) {
        Table table = counsel.table();
        Few<Prize> prizes = Few.from(Search.hidingPlaces(table))
                .map(at -> new Prize(at, FIND_WORTH))
                .concat(Few.from(Sites.all(table))
                        .map(site -> new Prize(site.find().location(), holding(table, site.find()))))
                .filter(prize -> Forces.occupants(table, prize.at.territory()).isEmpty());
        return Suggestion.best(prizes.flatMap(prize -> Few.from(Filling.attempt(form, prize.at.id())
                .flatMap(draft -> Filling.attempt(draft, ((Allocation<?>) draft.choice()).fill(1)))
                .map(draft -> Filling.finish(draft, counsel.random()))
                .map(draft -> new Suggestion(draft, prize.worth - draft.price().orElseThrow())))));
    }

    /** Jacurutu Sietch is a stronghold, which a bot weighs by itself. */
    private static double holding(Table table, Find place) {
        int turns = Math.min(3, Phases.lastTurn(table) - table.turn());
        return switch (place) {
            case CISTERN -> 2 * turns;
            case ORGIZ_PROCESSING_STATION -> 1.5 * turns;
            case JACURUTU_SIETCH -> 0;
            default -> 0.7 * turns;
        };
    }

    private static Optional<Suggestion> moveAllIn(Counsel counsel, Draft form) {
        Draft there = form.with(form.choice().preset().orElseThrow());
        Allocation<?> forces = (Allocation<?>) there.choice();
        return Suggestion.of(there.with(forces.fill(forces.max())), 1);
    }

    private static double fly(Counsel counsel) {
        return counsel.moveWorth(new Movement.Terms(3, List.of())) - counsel.moveWorth(Movement.Terms.ORDINARY)
                        > TOKEN_WORTH
                ? FIRST
                : 0;
    }

    /** The forces of others, less those of its own side, that one more sector of storm would catch; or the reverse. */
    private static double spared(Counsel counsel, boolean longer) {
        Table table = counsel.table();
        int last = Storm.sector(table) + table.get(Storm.DISTANCE).orElseThrow() + (longer ? 1 : 0);
        int sector = (last - 1) % Board.of(table).sectors() + 1;
        int balance = 0;
        for (Seat seat : table.seats()) {
            int caught = Stack.total(Forces.where(
                    table, seat, at -> at.sector() == sector && !table.query(Storm.SHELTERED, at.territory())));
            balance += Alliances.side(table, counsel.seat()).contains(seat) ? -caught : caught;
        }
        return longer ? balance : -balance;
    }
}
