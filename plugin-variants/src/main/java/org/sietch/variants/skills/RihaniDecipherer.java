package org.sietch.variants.skills;

import java.util.List;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Side;
import org.sietch.api.forces.Leaders;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** A winner looks into the traitor deck, and may exchange a card with it (SKILL-28, SKILL-29). */
final class RihaniDecipherer implements Feature {
    static final String EXCHANGE = "exchange-seen-traitor";
    static final Field<Piece> TAKEN = Field.named("new-traitor");
    private static final Field<Piece> GIVEN = Field.named("old-traitor");
    private static final int SEEN = 2;

    @Override
    public void declare(Rules rules) {
        Power power = Skill.RIHANI_DECIPHERER.declare(rules, "SKILL-28");
        power.on(
                Battles.CONCLUDED,
                Battles.Aftermath.REWARDS,
                (game, result) -> result.victor()
                        .filter(side -> Skill.RIHANI_DECIPHERER.leads(game, side)
                                || Skill.RIHANI_DECIPHERER.standsFor(game, side.seat()))
                        .ifPresent(side -> decipher(game, power, side)));
    }

    private static void decipher(Game game, Power power, Side winner) {
        Seat seat = winner.seat();
        game.shuffle(Leaders.TRAITOR_DECK);
        List<Piece> seen =
                game.pieces(Leaders.TRAITOR_DECK).stream().limit(SEEN).toList();
        if (seen.isEmpty()) return;
        game.invoke(power, seat, Text.of("rihani.looks", seat));
        game.disclose(Audience.of(seat), seen);
        game.tell(Audience.of(seat), Text.of("rihani.sees", seen));
        List<Piece> unused = Leaders.unrevealed(game, seat);
        if (Skill.RIHANI_DECIPHERER.leads(game, winner) && !unused.isEmpty()) {
            game.ask(
                    seat,
                    Text.of("rihani.ask"),
                    () -> Action.orPass(List.of(Action.of(EXCHANGE)
                            .field(TAKEN, soFar -> Choice.oneOf(seen))
                            .field(GIVEN, soFar -> Choice.oneOf(unused))
                            .then(answer -> exchange(game, seat, answer.get(GIVEN), answer.get(TAKEN))))));
        }
        game.shuffle(Leaders.TRAITOR_DECK);
    }

    private static void exchange(Game game, Seat seat, Piece given, Piece taken) {
        game.show(given, Leaders.traitors(seat), Audience.ALL);
        game.tell("rihani.exchanges", seat, given);
        game.move(given, Leaders.traitors(seat), Leaders.TRAITOR_DECK);
        game.moveUnder(taken, Leaders.TRAITOR_DECK, Leaders.traitors(seat));
    }
}
