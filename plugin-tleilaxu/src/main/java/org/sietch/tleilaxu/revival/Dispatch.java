package org.sietch.tleilaxu.revival;

import java.util.List;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Revival;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Option;
import org.sietch.tleilaxu.Tleilaxu;

/** While Tleilax is High, free revivals may go straight to a territory or a Homeworld (WORLD-30, WORLD-31). */
public final class Dispatch implements Feature {
    /** Free revivals that are taken in several steps still have one destination. */
    private static final Fact<Territory> DESTINATION = Fact.of("revived-sent-to", Territory.class, Lifetime.PHASE);

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("tleilaxu.send-revived", "WORLD-30").onlyIf(Homeworld::inPlay);
        power.on(Revival.RETURNED, (game, back) -> {
            if (back.seat().equals(Tleilaxu.SEAT)
                    && !back.free().isEmpty()
                    && game.is(Homeworld.HIGH_AT_REVIVAL.about(Tleilaxu.SEAT)))
                game.withoutAnytime(() -> offer(game, power, Forces.total(back.free())));
        });
    }

    private static void offer(Game game, Power power, int most) {
        Answer answer = game.ask(
                Tleilaxu.SEAT,
                Text.of("dispatch.ask"),
                () -> Action.orPass(Few.from(Forces.sending(game, Tleilaxu.SEAT, "send-revived", places(game), most))
                        .map(form -> form.creditedTo(power))));
        if (answer.passed()) return;
        Location to = answer.get(Forces.TO);
        game.set(DESTINATION, to.territory());
        Forces.of(game).send(game, new Entry(Tleilaxu.SEAT, to, Entry.Manner.SEND, null), answer.get(Forces.TROOPS));
    }

    private static List<Option<Location>> places(Table table) {
        List<Location> locations = Few.from(Board.of(table).everywhere())
                .filter(land -> !Homeworld.isHome(table, Tleilaxu.SEAT, land.territory()))
                .filter(land ->
                        table.get(DESTINATION).map(land.territory()::equals).orElse(true))
                .flatMap(land -> Few.from(land.locations()));
        return Forces.entries(table, Tleilaxu.SEAT, locations, Entry.Manner.SEND, null);
    }
}
