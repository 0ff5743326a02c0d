package org.sietch.classic.card;

import java.util.List;
import org.sietch.api.board.Board;
import org.sietch.api.board.Territory;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Cause;
import org.sietch.api.forces.Forces;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;

/** Destroys the Shield Wall (CARD-14 to CARD-17). */
public final class FamilyAtomics implements Feature {
    private static final Piece CARD = Card.piece("family-atomics");
    private static final Territory SHIELD_WALL = new Territory("shield-wall");
    private static final Fact<Boolean> DETONATED = Fact.flag("shield-wall-destroyed", Lifetime.GAME);

    private final List<Territory> behindTheWall;

    public FamilyAtomics(List<Territory> behindTheWall) {
        this.behindTheWall = behindTheWall;
    }

    @Override
    public void declare(Rules rules) {
        rules.openPower("card.family-atomics", "CARD-16")
                .offer(
                        Storm.RESPONSES,
                        (game, seat, distance) -> Action.when(
                                Cards.canPlay(game, seat, CARD) && inReach(game, seat),
                                () -> Action.of(CARD.id()).then(answer -> detonate(game, seat))))
                .modify(
                        Storm.SHELTERED,
                        (table, territory, sheltered) ->
                                sheltered && !(table.is(DETONATED) && behindTheWall.contains(territory)));
    }

    private static boolean inReach(Table table, Seat seat) {
        Board board = Board.of(table);
        return Few.from(table.query(Forces.STACKS, seat))
                .filter(stack -> Forces.occupies(table, seat, stack.at().territory()))
                .flatMap(stack -> Few.from(board.distances(stack.at(), 0, at -> !Storm.covers(table, at), at -> false)
                        .keySet()))
                .anyMatch(at ->
                        at.isIn(SHIELD_WALL) || Few.from(board.adjacent(at)).anyMatch(next -> next.isIn(SHIELD_WALL)));
    }

    private void detonate(Game game, Seat seat) {
        Cards.of(game).show(game, seat, CARD);
        game.set(DETONATED, true);
        game.tell("atomics.detonated", behindTheWall);
        Forces.of(game).raze(game, SHIELD_WALL, new Cause("atomics"));
        game.move(CARD, Cards.played(seat), Cards.REMOVED);
    }
}
