package org.sietch.tleilaxu.dancer;

import java.util.List;
import java.util.Optional;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Side;
import org.sietch.api.forces.Leaders;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.tleilaxu.Tleilaxu;

/** The leader of another faction's victory turns out to be a Face Dancer (TLX-5 to TLX-8, TLX-12, TLX-13, HOME-33, WORLD-33, NCARD-33). */
public final class Reveal implements Feature {
    /** The side that occupied Tleilax as the battle began. Winning the world in this very battle is no protection. */
    private static final Fact<List<Seat>> IMMUNE = Fact.listOf("immune-to-face-dancers", Seat.class, Battles.LIFETIME);

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("tleilaxu.face-dancer", "TLX-5");
        NexusEffect betrayal = NexusEffect.declare(
                rules, Tleilaxu.SEAT.id(), NexusCards.Panel.BETRAYAL, "void-face-dancer", "NCARD-33");
        power.on(
                Battles.PREPARING,
                Battles.Preparation.GROUND,
                (game, battle) -> game.set(IMMUNE, Homeworld.occupyingSide(game, Tleilaxu.SEAT)));
        power.on(
                Battles.CONCLUDED,
                Battles.Aftermath.REPLACEMENT,
                (game, result) -> result.victor()
                        .filter(winner -> exposed(game, winner))
                        .ifPresent(winner ->
                                card(game, winner).ifPresent(card -> offer(game, power, betrayal, winner, card))));
    }

    private static boolean exposed(Table table, Side winner) {
        return !winner.members(table).contains(Tleilaxu.SEAT)
                && !table.list(IMMUNE).contains(winner.seat())
                && Homeworld.at(table, winner.territory())
                        .filter(world -> !world.faction().equals(Tleilaxu.SEAT))
                        .isEmpty();
    }

    private static Optional<Piece> card(Table table, Side winner) {
        return table.seenBy(null)
                .query(Battles.TRAITOR_CARD, winner)
                .filter(card -> Few.from(table.seats()).noneMatch(seat -> table.holds(Leaders.spent(seat), card)));
    }

    private static void offer(Game game, Power power, NexusEffect betrayal, Side winner, Piece card) {
        Answer answer = game.ask(
                Tleilaxu.SEAT,
                Text.of("dancer.ask", card, winner),
                () -> Action.orPass(Action.when(
                        game.holds(FaceDancers.HIDDEN, card),
                        () -> Action.of("reveal-face-dancer").creditedTo(power))));
        if (answer.passed()) return;
        game.moveUnder(card, FaceDancers.HIDDEN, FaceDancers.REVEALED);
        game.tell("dancer.revealed", card);
        if (!betrayal.window(game, Text.of("dancer.betrayal-window"), game.seats())) {
            Leaders.onCard(game, card)
                    .filter(leader -> !Leaders.isDead(game, leader))
                    .ifPresent(leader -> Leaders.of(game).kill(game, leader));
            game.withoutAnytime(() -> new Takeover(game, winner).run());
        }
        FaceDancers.renewIfAllRevealed(game);
    }
}
