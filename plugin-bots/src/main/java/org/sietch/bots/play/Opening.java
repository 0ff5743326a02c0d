package org.sietch.bots.play;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sietch.api.board.Location;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.bots.Worths;
import org.sietch.kernel.Few;
import org.sietch.kernel.prompt.Allocation;
import org.sietch.kernel.prompt.Draft;

/** Setup. */
final class Opening {
    private Opening() {}

    static List<Advice> advice() {
        return List.of(
                Advice.on(
                        "keep-traitor",
                        (counsel, form) -> Suggestion.bestOption(form, option -> Worths.traitor(counsel, option.id()))),
                Advice.on(
                        "predict",
                        (counsel, form) -> Suggestion.of(
                                Filling.finish(
                                        form, Map.of("turn", counsel.random().nextInt(3, 8)), counsel.random()),
                                1)),
                Advice.on("place-forces", Opening::concentrate),
                Advice.on(
                        "place-first-force",
                        (counsel, form) -> Suggestion.bestOption(
                                form, option -> counsel.shipmentWorth(Location.of(option.id()), 1, 0))));
    }

    /** Puts everything in the one best location. */
    private static Optional<Suggestion> concentrate(Counsel counsel, Draft form) {
        Draft draft = form;
        while (!draft.complete() && draft.choice() instanceof Allocation<?> places) {
            Map<String, Integer> counts = Few.from(places.slots())
                    .filter(slot -> slot.max() >= places.max())
                    .map(slot -> slot.option().id())
                    .best(id -> counsel.shipmentWorth(Location.of(id), places.max(), 0))
                    .map(id -> Map.of(id, places.max()))
                    .orElse(places.fill(places.min()));
            draft = draft.with(counts);
        }
        return Suggestion.of(draft, 1);
    }
}
