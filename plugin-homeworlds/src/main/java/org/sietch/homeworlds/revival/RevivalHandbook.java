package org.sietch.homeworlds.revival;

import java.util.List;
import java.util.Map;
import org.sietch.api.board.Location;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Handbook;
import org.sietch.api.bots.Suggestion;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Allocation;

/** Teaches bots to bring Fedaykin straight back to where they are needed. */
final class RevivalHandbook implements Feature {
    @Override
    public void declare(Rules rules) {
        rules.register(
                Handbook.ALL, new Handbook("world-revival", List.of(Advice.on(FedaykinReturn.TYPE, (counsel, form) -> {
                    Allocation<?> places = (Allocation<?>) form.choice();
                    return Suggestion.best(places.slots().stream()
                            .map(slot -> slot.option().id())
                            .map(id -> new Suggestion(
                                    form.with(Map.of(id, places.max())),
                                    counsel.shipmentWorth(Location.of(id), places.max(), 0))));
                }))));
    }
}
