package org.sietch.classic.pieces;

import java.util.List;
import java.util.Optional;
import org.sietch.api.content.Leader;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Leaders;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;

/**
 * Leader discs and traitor cards. Others see only how many discs lie in each place, and the deaths that happened in
 * public, so a leader can be taken without being singled out.
 */
public final class LeaderKeeper implements Feature, Leaders {

    private static final Fact<Integer> DEATHS = Fact.of("deaths", Integer.class, Lifetime.GAME);
    private static final Fact<Integer> UNSEEN_DEATHS = Fact.of("unseen-deaths", Integer.class, Lifetime.GAME);

    @Override
    public void declare(Rules rules) {
        rules.provide(Leaders.class, this);
        rules.register(PlaceKind.ALL, PlaceKind.owned("leaders", Exposure.SIZE));
        rules.register(PlaceKind.ALL, PlaceKind.owned("fallen", Exposure.SIZE));
        rules.register(PlaceKind.ALL, PlaceKind.owned("traitors", Exposure.SIZE).inPool("traitors"));
        rules.register(
                PlaceKind.ALL,
                PlaceKind.common(TRAITOR_DECK.kind(), Exposure.SIZE).inPool("traitors"));
        rules.register(PlaceKind.ALL, PlaceKind.common(ASIDE.kind(), Exposure.OPEN));
        rules.register(PlaceKind.ALL, PlaceKind.common("spent-traitors", Exposure.OPEN));
        rules.rule("leaders")
                .modify(
                        REVIVER,
                        Stage.BASE,
                        (table, leader, nobody) ->
                                Optional.of(leader.faction()).filter(Leaders.home(table, leader)::equals))
                .modify(CONSPICUOUS, Stage.BASE, (table, leader, none) -> leader.has(Leader.FOR_HIRE));
        rules.register(Display.PILES, new Display.Pile(TRAITOR_DECK.kind(), TRAITOR_DECK));
        rules.prepare(game -> {
            for (Leader leader : game.all(Leader.ALL)) {
                game.create(leader.piece(), leader.has(Leader.FOR_HIRE) ? ASIDE : Leaders.held(leader.faction()));
                if (leader.hasTraitorCard()) game.create(leader.traitorCard(), TRAITOR_DECK);
            }
            game.shuffle(TRAITOR_DECK);
        });
    }

    @Override
    public int deaths(Table table, Leader leader) {
        return table.get(UNSEEN_DEATHS.about(leader))
                .or(() -> table.get(DEATHS.about(leader)))
                .orElse(0);
    }

    @Override
    public void kill(Game game, Leader leader) {
        game.set(DEATHS.about(leader), deaths(game, leader) + 1);
        bury(game, leader, Audience.ALL);
        game.tell("leaders.killed", leader);
    }

    @Override
    public void killUnseen(Game game, Leader leader, int deaths, Audience witnesses) {
        game.set(UNSEEN_DEATHS.about(leader), deaths, witnesses);
        bury(game, leader, witnesses);
    }

    @Override
    public void revive(Game game, Leader leader, Seat seat) {
        raise(game, leader);
        put(game, leader, Leaders.held(seat));
        if (seat.equals(leader.faction()) || leader.has(Leader.FOR_HIRE)) game.clear(ADOPTED.about(leader));
        else game.set(ADOPTED.about(leader), seat);
        game.tell("leaders.revived", seat, leader);
        game.fire(REVIVED, leader);
    }

    @Override
    public void hire(Game game, Leader leader, Seat seat) {
        if (Leaders.isDead(game, leader)) raise(game, leader);
        put(game, leader, Leaders.held(seat));
        game.tell("leaders.hired", seat, leader);
    }

    @Override
    public void release(Game game, Leader leader) {
        put(game, leader, leader.has(Leader.FOR_HIRE) ? ASIDE : Leaders.held(Leaders.home(game, leader)));
        if (leader.has(Leader.FOR_HIRE)) game.tell("leaders.set-aside", leader);
    }

    @Override
    public void drawTraitors(Game game, Seat seat, int count) {
        List<Piece> drawn = game.pieces(TRAITOR_DECK).stream().limit(count).toList();
        drawn.forEach(card -> game.moveUnder(card, TRAITOR_DECK, Leaders.traitors(seat)));
        game.tell("traitors.draws", seat, drawn.size());
        game.tell(Audience.of(seat), Text.of("traitors.drawn", drawn));
    }

    @Override
    public void returnTraitors(Game game, Place from, List<Piece> cards) {
        cards.forEach(card -> game.move(card, from, TRAITOR_DECK));
        game.shuffle(TRAITOR_DECK);
        game.tell("traitors.returns", from.seat(), cards.size());
    }

    private void raise(Game game, Leader leader) {
        game.set(DEATHS.about(leader), deaths(game, leader));
        game.clear(UNSEEN_DEATHS.about(leader));
        game.clear(FOUGHT_IN.about(leader));
    }

    private static void bury(Game game, Leader leader, Audience witnesses) {
        Place tanks = Leaders.fallen(Leaders.home(game, leader));
        put(game, leader, tanks);
        game.show(leader.piece(), tanks, witnesses);
    }

    private static void put(Game game, Leader leader, Place to) {
        Place from = Leaders.isDead(game, leader)
                ? Leaders.fallen(Leaders.home(game, leader))
                : Leaders.isAside(game, leader) ? ASIDE : Leaders.held(Leaders.holder(game, leader));
        game.moveUnder(leader.piece(), from, to);
        if (leader.has(Leader.FOR_HIRE)) game.show(leader.piece(), to, Audience.ALL);
    }
}
