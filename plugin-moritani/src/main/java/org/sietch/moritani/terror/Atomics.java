package org.sietch.moritani.terror;

import java.util.List;
import java.util.Optional;
import org.sietch.api.board.Board;
import org.sietch.api.board.Territory;
import org.sietch.api.cards.Cards;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Cause;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.moritani.Moritani;

/** Atomics and their Aftermath (MOR-12 to MOR-15). */
public final class Atomics implements Feature {
    private static final Fact<Territory> AFTERMATH = Fact.of("atomics-aftermath", Territory.class, Lifetime.GAME);
    private static final List<Entry.Manner> BANNED =
            List.of(Entry.Manner.SHIP, Entry.Manner.SHIP_INTO_STORM, Entry.Manner.ACCOMPANY);

    @Override
    public void declare(Rules rules) {
        rules.rule("atomics-aftermath")
                .modify(
                        Forces.OBSTACLE,
                        Forces.Check.STORM,
                        (table, entry, earlier) -> BANNED.contains(entry.manner())
                                        && table.get(AFTERMATH)
                                                .filter(entry.to()::isIn)
                                                .isPresent()
                                ? Optional.of(Text.of("closed.aftermath"))
                                : earlier)
                .modify(Cards.HAND_LIMIT, (table, seat, limit) -> shunned(table).contains(seat) ? limit - 1 : limit)
                .on(Alliances.FORMED, (game, allies) -> {
                    if (allies.contains(Moritani.SEAT)) trimHands(game);
                })
                .extend(
                        Display.TOKENS,
                        (table, phase) -> Few.from(table.get(AFTERMATH)
                                .map(territory -> new Display.Token(
                                        Board.of(table)
                                                .land(territory)
                                                .locations()
                                                .get(0),
                                        null,
                                        "✕",
                                        Text.of("aftermath.label")))));
    }

    static void detonate(Game game, Territory territory) {
        Forces.of(game).raze(game, territory, new Cause("terror-atomics"));
        game.set(AFTERMATH, territory);
        trimHands(game);
    }

    private static List<Seat> shunned(Table table) {
        return table.get(AFTERMATH).isPresent() ? Alliances.side(table, Moritani.SEAT) : List.of();
    }

    private static void trimHands(Game game) {
        List<Seat> over = Few.from(shunned(game)).filter(seat -> Cards.overLimit(game, seat));
        over.forEach(seat -> Cards.demandDiscard(game, seat));
        for (Seat seat : over) {
            game.tell("aftermath.discards", seat);
            Cards.of(game).discardUnseen(game, seat, game.pick(game.pieces(Cards.hand(seat))));
        }
    }
}
