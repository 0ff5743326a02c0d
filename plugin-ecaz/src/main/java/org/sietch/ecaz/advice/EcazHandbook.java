package org.sietch.ecaz.advice;

import java.util.List;
import java.util.Optional;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.board.Board;
import org.sietch.api.board.Territory;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Handbook;
import org.sietch.api.bots.Receipt;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Hirelings;
import org.sietch.api.forces.Revival;
import org.sietch.api.spice.Spice;
import org.sietch.ecaz.Ecaz;
import org.sietch.ecaz.ambassador.Ambassador;
import org.sietch.ecaz.ambassador.Purchase;
import org.sietch.ecaz.ambassador.Trigger;
import org.sietch.ecaz.leader.Duke;
import org.sietch.ecaz.occupy.Occupy;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Allocation;
import org.sietch.kernel.prompt.Amount;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Option;

/** How a bot uses Ambassadors, for Ecaz or as its ally, and divides spice. */
public final class EcazHandbook implements Feature {
    /** Spice beyond this may pay for Ambassadors. */
    private static final int KEPT = 5;

    /** A card worth less than this is better sold. */
    private static final int SALE_PRICE = 3;

    @Override
    public void declare(Rules rules) {
        Receipt.declare(
                rules,
                Receipt.income("ambassador.spice", 1),
                Receipt.payment("ambassador.placed", 2).of("ecaz"),
                Receipt.payment("ambassador.buys", 1),
                Receipt.income("ecaz-world.poison", 0).of("ecaz"));
        rules.register(
                Handbook.ALL,
                new Handbook(
                        Ecaz.SEAT.id(),
                        List.of(
                                Advice.on("place-ambassador", EcazHandbook::place),
                                Advice.on("trigger-ambassador", EcazHandbook::trigger),
                                Advice.on("ambassador-sell", EcazHandbook::sell),
                                Advice.on(
                                        "ambassador-exchange",
                                        (counsel, form) ->
                                                Suggestion.bestOption(form, option -> -cardWorth(counsel, option))),
                                Advice.on("ambassador-move", Counsel::deploy),
                                Advice.on("ambassador-send", Counsel::deploy),
                                Advice.on("ambassador-revive", EcazHandbook::revive),
                                Advice.worth(
                                        "take-duke",
                                        counsel -> Hirelings.holder(counsel.table(), Duke.leader(counsel.table()))
                                                        .equals(Optional.of(Ecaz.SEAT))
                                                ? 0.5
                                                : 2),
                                Advice.worth(
                                        "accept-division",
                                        counsel -> counsel.table()
                                                        .get(Occupy.CONCESSION)
                                                        .orElseThrow()
                                                + 0.5),
                                Advice.worth("ambassador-alliance", counsel -> 1),
                                Advice.worth("accept-embassy", counsel -> 1),
                                Advice.worth(
                                        "call-duke",
                                        counsel -> Battle.sideOf(counsel.table(), counsel.seat())
                                                                .isEmpty()
                                                        && !Battles.of(counsel.table())
                                                                .due(counsel.table(), counsel.seat())
                                                                .isEmpty()
                                                ? 1
                                                : 0),
                                Advice.on(
                                        "propose-division",
                                        (counsel, form) -> Suggestion.of(
                                                Filling.nearest(form, ((Amount) form.choice()).max() / 2), 1)),
                                Advice.on(
                                        "evict-ally",
                                        (counsel, form) -> Suggestion.bestOption(
                                                form, option -> isStronghold(counsel, option) ? 3 : 0)))));
    }

    /** The first two of a turn are cheap, and belong where somebody may still enter. */
    private static Optional<Suggestion> place(Counsel counsel, Draft form) {
        Table table = counsel.table();
        return Suggestion.bestOption(form, option -> worth(table, (Ambassador) option.value()))
                .flatMap(token -> Suggestion.bestOption(
                        token.draft(),
                        option -> token.worth()
                                - Forces.occupants(table, new Territory(option.id()))
                                                .size()
                                        / 2.0))
                .filter(placed ->
                        Spice.of(table, counsel.seat()) - placed.draft().price().orElseThrow() >= KEPT)
                .map(placed -> placed.plus(-placed.draft().price().orElseThrow()));
    }

    private static double worth(Table table, Ambassador token) {
        return switch (token) {
            case EMPEROR, GUILD, BENE_GESSERIT -> 4.5;
            case ECAZ, TLEILAXU -> Revival.hasDead(table, Ecaz.SEAT) ? 4 : 3;
            case RICHESE, CHOAM, FREMEN -> 3;
            case ATREIDES, HARKONNEN, IXIANS -> 2.5;
        };
    }

    /** A token that would do nothing for Ecaz goes to its ally, or else waits for a later entry. */
    private static Optional<Suggestion> trigger(Counsel counsel, Draft form) {
        Table table = counsel.table();
        Ambassador token = table.get(Trigger.OFFERED).orElseThrow();
        Seat ecaz = Ecaz.SEAT;
        if (!serves(table, ecaz, token))
            return Ecaz.ally(table)
                    .filter(ally -> serves(table, ally, token))
                    .flatMap(ally -> Filling.attempt(form, ally.id()))
                    .map(draft -> new Suggestion(draft, 1));
        Draft own = Filling.attempt(form, ecaz.id()).orElse(form);
        return own.complete()
                ? Suggestion.of(own, 1)
                : Suggestion.bestOption(own, option -> {
                    Ambassador copy = (Ambassador) option.value();
                    return serves(table, ecaz, copy) ? worth(table, copy) : 1;
                });
    }

    /** As far as Ecaz knows, which is nothing of its ally's spice. */
    private static boolean serves(Table table, Seat seat, Ambassador token) {
        return switch (token) {
            case RICHESE -> !seat.equals(Ecaz.SEAT) || Purchase.possible(table, seat);
            case TLEILAXU -> Revival.hasDead(table, seat);
            case GUILD -> Forces.inReserve(table, seat) > 0;
            case FREMEN -> !Forces.territories(table, seat).isEmpty();
            default -> true;
        };
    }

    private static Optional<Suggestion> sell(Counsel counsel, Draft form) {
        List<String> poor = Few.from(Filling.options(form))
                .filter(option -> cardWorth(counsel, option) < SALE_PRICE)
                .map(Option::id);
        return Filling.attempt(form, poor).map(draft -> new Suggestion(draft, poor.size()));
    }

    /** As many forces as there are, or else the strongest leader. */
    private static Optional<Suggestion> revive(Counsel counsel, Draft form) {
        return Suggestion.bestOption(
                        form,
                        option -> counsel.table()
                                .find(Leader.ALL, option.id())
                                .map(Leader::strength)
                                .orElse(SALE_PRICE))
                .map(best -> !best.draft().complete() && best.draft().choice() instanceof Allocation<?> dead
                        ? new Suggestion(best.draft().with(dead.fill(dead.max())), best.worth())
                        : best);
    }

    private static double cardWorth(Counsel counsel, Option<?> option) {
        return counsel.cardWorth((Piece) option.value());
    }

    private static boolean isStronghold(Counsel counsel, Option<?> option) {
        return Board.of(counsel.table()).land(new Territory(option.id())).stronghold();
    }
}
