package org.sietch.homeworlds.advice;

import java.util.List;
import java.util.Optional;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Handbook;
import org.sietch.api.bots.Receipt;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.bots.Worths;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.homeworlds.common.Worlds;
import org.sietch.homeworlds.world.Junction;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Allocation;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Option;

/** When a bot takes the choices that worlds give it. Shipments to worlds are weighed like any other. */
public final class WorldHandbook implements Feature {
    /** Spice beyond this may pay for a discard. */
    private static final int KEPT = 8;

    @Override
    public void declare(Rules rules) {
        Receipt.declare(
                rules,
                Receipt.income("occupation.income", 1),
                Receipt.income("giedi-prime.bonus", 0).of("harkonnen"));
        for (String payee : List.of("emperor", "guild")) {
            // A Low main world halves their income.
            rules.rule(payee + "-world-worth")
                    .modify(
                            Worths.HIGH_WORLD,
                            (table, world, usual) ->
                                    world.faction().id().equals(payee) && world.counts() == null ? usual + 3 : usual);
        }
        rules.register(
                Handbook.ALL,
                new Handbook(
                        Homeworld.MODULE,
                        List.of(
                                Advice.worth("caladan-reinforce", counsel -> surplus(counsel) > 0 ? 1 : 0),
                                Advice.on("pay-to-discard", WorldHandbook::discard),
                                Advice.on(
                                        "assign-extra-card",
                                        (counsel, form) -> Suggestion.bestOption(
                                                form,
                                                option -> option.id()
                                                                .equals(counsel.seat()
                                                                        .id())
                                                        ? 2
                                                        : 1)),
                                Advice.on(
                                        "tupile-question", (counsel, form) -> Suggestion.bestOption(form, option -> 1)),
                                Advice.on("offer-routes", WorldHandbook::offerRoutes),
                                Advice.on("transfer", WorldHandbook::transfer).afterOthers())));
    }

    /** The forces that can leave a seat's main world while it stays High. */
    private static int surplus(Counsel counsel) {
        return Homeworld.of(counsel.table(), counsel.seat())
                .map(world -> world.population(counsel.table()) - world.threshold())
                .orElse(0);
    }

    private static Optional<Suggestion> discard(Counsel counsel, Draft form) {
        Table table = counsel.table();
        if (Cards.hasRoom(table, counsel.seat()) || Spice.of(table, counsel.seat()) < KEPT) return Optional.empty();
        return Suggestion.bestOption(form, option -> 1 - counsel.cardWorth(Card.piece(option.id())));
    }

    /** An ally gets the routes once, at half price. */
    private static Optional<Suggestion> offerRoutes(Counsel counsel, Draft form) {
        Table table = counsel.table();
        return Alliances.allyOf(table, counsel.seat())
                .filter(ally -> !Junction.hasOffer(table, ally))
                .flatMap(ally -> Filling.attempt(form, ally.id()))
                .map(draft -> new Suggestion(
                        draft.with(Option.ofConstant(Junction.Rate.HALF_PRICE).id()), 1));
    }

    /** Refills a Low main world from the other one, if that is enough to make it High. */
    private static Optional<Suggestion> transfer(Counsel counsel, Draft form) {
        Table table = counsel.table();
        int missing = -surplus(counsel);
        return Worlds.of(table, counsel.seat()).stream()
                .skip(1)
                .filter(other -> missing > 0 && other.population(table) - other.threshold() >= missing)
                .findFirst()
                .flatMap(other -> Filling.attempt(form, other.id().id()))
                .map(draft -> draft.with(draft.choice().preset().orElseThrow()))
                .map(draft -> new Suggestion(draft.with(((Allocation<?>) draft.choice()).fill(missing)), 1));
    }
}
