package org.sietch.homeworlds.revival;

import java.util.List;
import java.util.Map;
import org.sietch.api.board.Location;
import org.sietch.api.content.ForceKind;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Revival;
import org.sietch.api.forces.Stack;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** While their world is High, revived Fedaykin may join Fremen on the map (WORLD-8). */
final class FedaykinReturn implements Feature {
    static final String TYPE = "place-fedaykin";
    private static final Seat FREMEN = new Seat("fremen");
    private static final Field<Map<Location, Integer>> PLACES = Field.named("elites");

    @Override
    public void declare(Rules rules) {
        Power power = rules.openPower("homeworld.fedaykin-return", "WORLD-8")
                .onlyIf(setup -> setup.seats().contains(FREMEN));
        power.on(Revival.RETURNED, (game, back) -> {
            if (!back.seat().equals(FREMEN) || !game.is(Homeworld.HIGH_AT_REVIVAL.about(FREMEN))) return;
            back.troops().forEach((kind, count) -> {
                if (kind.elite()) game.withoutAnytime(() -> offer(game, power, kind, count));
            });
        });
    }

    private static void offer(Game game, Power power, ForceKind fedaykin, int count) {
        List<Location> manned = Few.from(game.query(Forces.STACKS, FREMEN))
                .map(Stack::at)
                .distinct()
                .filter(at -> !Storm.covers(game, at));
        if (manned.isEmpty()) return;
        game.ask(
                FREMEN,
                Text.of("world-revival.ask-fedaykin"),
                () -> Action.orPass(List.of(Action.of(TYPE)
                        .creditedTo(power)
                        .field(PLACES, soFar -> Choice.allocation(manned, any -> count, 1, count))
                        .then(answer -> answer.get(PLACES)
                                .forEach((at, number) -> game.tell(
                                        "world-revival.fedaykin",
                                        Stack.describe(Forces.of(game).deploy(game, Map.of(fedaykin, number), at)),
                                        at))))));
    }
}
