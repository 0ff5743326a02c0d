package org.sietch.richese.card;

import java.util.List;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Lineup;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Side;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.kernel.Game;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.richese.trade.Cache;

/** A poison defense that may join a plan after the reveal (RCARD-27 to RCARD-29). */
public final class PortableSnooper implements Feature {
    private static final Piece CARD = Card.piece("portable-snooper");

    @Override
    public void declare(Rules rules) {
        Power power = rules.openPower("card.portable-snooper", "RCARD-27");
        power.on(
                Battles.REVEALED,
                Battles.Revelation.AMENDMENTS,
                (game, battle) -> battle.sides().forEach(side -> offer(game, power, side)));
    }

    private static void offer(Game game, Power power, Side side) {
        Plan plan = Plan.of(game, side);
        Lineup sealed = plan.lineup();
        if (sealed.leader() == null
                || sealed.has(game, Card::defense)
                || (sealed.weapon() != null && sealed.defense() != null)) return;
        // A lone worthless card makes way, whichever slot it was in.
        Lineup amended = new Lineup(
                sealed.leader(),
                sealed.companion(),
                sealed.weapon() != null ? sealed.weapon() : sealed.defense(),
                CARD);
        Cache.window(
                game,
                List.of(CARD),
                Text.of("portable-snooper.window"),
                List.of(side.seat()),
                seat -> Action.when(
                        Cards.canPlay(game, seat, CARD) && Battles.of(game).mayAmend(game, side, amended),
                        () -> Action.of(CARD.id()).creditedTo(power).then(answer -> {
                            Cards.of(game).show(game, seat, CARD);
                            game.set(Plan.SEALED.about(side), plan.with(amended));
                        })));
    }
}
