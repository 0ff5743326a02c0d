package org.sietch.classic.pieces;

import org.sietch.api.content.Leader;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Leaders;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;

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
        rules.register(Display.PILES, new Display.Pile(TRAITOR_DECK.kind(), TRAITOR_DECK));
        rules.prepare(game -> {
            for (Leader leader : game.all(Leader.ALL)) {
                game.create(leader.piece(), Leaders.held(leader.faction()));
                if (!leader.companion()) game.create(leader.traitorCard(), TRAITOR_DECK);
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
    public void revive(Game game, Leader leader) {
        game.set(DEATHS.about(leader), deaths(game, leader));
        game.clear(UNSEEN_DEATHS.about(leader));
        game.clear(FOUGHT_IN.about(leader));
        game.moveUnder(leader.piece(), Leaders.fallen(leader.faction()), Leaders.held(leader.faction()));
        game.tell("leaders.revived", leader.faction(), leader);
        game.fire(REVIVED, leader);
    }

    private static void bury(Game game, Leader leader, Audience witnesses) {
        Place tanks = Leaders.fallen(leader.faction());
        game.moveUnder(leader.piece(), Leaders.held(Leaders.holder(game, leader)), tanks);
        game.show(leader.piece(), tanks, witnesses);
    }
}
