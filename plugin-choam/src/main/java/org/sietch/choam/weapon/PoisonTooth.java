package org.sietch.choam.weapon;

import java.util.List;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Side;
import org.sietch.api.content.Card;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;

/** Kills both leaders, if its player still wants that once the plans are shown (CCARD-5 to CCARD-7). */
public final class PoisonTooth implements Feature {
    private static final Piece CARD = Card.piece("poison-tooth");
    private static final Fact<Boolean> USED = Fact.flag("poison-tooth-used", Battles.LIFETIME);

    @Override
    public void declare(Rules rules) {
        Power power = rules.openPower("card.poison-tooth", "CCARD-5");
        power.on(
                Battles.REVEALED,
                Battles.Revelation.LAST_CHOICES,
                (game, battle) ->
                        Battles.strikingWith(game, battle, CARD.id()).forEach(side -> choose(game, power, side)));
        rules.rule("poison-tooth-result")
                .modify(
                        Battles.SLAIN,
                        (table, side, slain) ->
                                slain || table.is(USED.about(side)) || table.is(USED.about(side.opponent())))
                .modify(
                        Battles.MAY_KEEP,
                        (table, holding, allowed) ->
                                allowed && !(holding.piece().equals(CARD) && table.is(USED.about(holding.seat()))));
    }

    private static void choose(Game game, Power power, Side side) {
        boolean used = !game.ask(
                        side.seat(),
                        Text.of("poison-tooth.ask"),
                        () -> Action.orPass(
                                List.of(Action.of("use-poison-tooth").creditedTo(power))))
                .passed();
        if (used) game.set(USED.about(side), true);
        game.tell(used ? "poison-tooth.used" : "poison-tooth.unused", side);
    }
}
