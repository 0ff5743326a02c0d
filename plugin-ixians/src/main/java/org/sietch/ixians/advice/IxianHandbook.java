package org.sietch.ixians.advice;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Handbook;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.content.Card;
import org.sietch.api.desert.SpiceCard;
import org.sietch.ixians.Ixians;
import org.sietch.ixians.stronghold.Course;
import org.sietch.kernel.Few;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Allocation;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Option;

/** Teaches bots to play the Ixians, and to be their ally or their rival. */
public final class IxianHandbook implements Feature {
    /** A card worth less than this is better exchanged for an unseen one. */
    private static final double POOR_CARD = 1;

    @Override
    public void declare(Rules rules) {
        rules.register(
                Handbook.ALL,
                new Handbook(
                        Ixians.SEAT.id(),
                        List.of(
                                Advice.on(
                                        "keep-starting-card",
                                        (counsel, form) ->
                                                Suggestion.bestOption(form, option -> worth(counsel, option))),
                                Advice.on(
                                        "return-to-deck",
                                        (counsel, form) -> exchange(counsel, form)
                                                .map(worst -> new Suggestion(
                                                        worst.draft().with("underneath"), 1))),
                                Advice.on("swap-next-lot", IxianHandbook::exchange),
                                Advice.on("replace-purchase", IxianHandbook::exchange),
                                Advice.on(
                                        "anchor-stronghold",
                                        (counsel, form) -> Suggestion.bestOption(
                                                form, option -> blowsNear(counsel.table(), Location.of(option.id())))),
                                Advice.on("move-stronghold", (counsel, form) -> richest(form)),
                                Advice.on(
                                        "drive-stronghold",
                                        (counsel, form) -> Suggestion.bestOption(
                                                        form, option -> -worth(counsel, option))
                                                .flatMap(karama -> richest(karama.draft())
                                                        .map(best -> best.plus(karama.worth())))),
                                Advice.on("move", IxianHandbook::withSuboids).afterOthers(),
                                Advice.worth("stop-inspection", counsel -> 0.5),
                                Advice.worth("stop-technology", counsel -> 0.5))));
    }

    private static Optional<Suggestion> exchange(Counsel counsel, Draft form) {
        return Suggestion.bestOption(form, option -> POOR_CARD - worth(counsel, option));
    }

    private static Optional<Suggestion> richest(Draft form) {
        return Suggestion.best(Few.from(Filling.options(form))
                .flatMap(to -> Few.from(
                        Suggestion.bestOption(form.with(to.id()), option -> ((Course) option.value()).spice()))));
    }

    /** Suboids go with the cyborgs, unless they guard a stronghold. */
    private static Optional<Suggestion> withSuboids(Counsel counsel, Draft form) {
        if (!counsel.seat().equals(Ixians.SEAT)) return Optional.empty();
        return counsel.usual(form).filter(usual -> usual.worth() > 0).flatMap(usual -> {
            Map<String, ?> fields = usual.draft().input().fields();
            Optional<Draft> led = Filling.attempt(form, fields.get("from"))
                    .flatMap(draft -> Filling.attempt(draft, fields.get("to")))
                    .flatMap(draft -> Filling.attempt(draft, fields.get("forces")));
            boolean guards = Board.of(counsel.table())
                    .land(new Territory(String.valueOf(fields.get("from"))))
                    .stronghold();
            return led.filter(draft -> !guards && !draft.complete()).map(draft -> {
                Allocation<?> suboids = (Allocation<?>) draft.choice();
                return new Suggestion(draft.with(suboids.fill(suboids.max())), usual.worth() + 1);
            });
        });
    }

    /** How much spice can blow within one move of a location. */
    private static double blowsNear(Table table, Location at) {
        Map<Location, Integer> near = Board.of(table).distances(at, 3, any -> true, any -> true);
        return Few.from(table.all(SpiceCard.ALL))
                .filter(card -> near.containsKey(card.at()))
                .sum(SpiceCard::amount);
    }

    private static double worth(Counsel counsel, Option<?> card) {
        return counsel.cardWorth(Card.piece(card.id()));
    }
}
