package org.sietch.variants.skills;

import java.util.List;
import java.util.Optional;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Side;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.display.Display;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Option;

/** Asks the opponent about one weapon, and fights the better for it (SKILL-23 to SKILL-25). */
final class Mentat implements Feature {
    static final String ASK = "name-weapon";
    static final String SHOW = "show-to-mentat";
    private static final int BONUS = 2;

    @Override
    public void declare(Rules rules) {
        rules.register(Display.HEARSAY, "mentat-skill.names");
        Power power = Skill.MENTAT.declare(rules, "SKILL-23");
        power.on(
                        Battles.PREPARING,
                        Battles.Preparation.INQUIRY,
                        (game, battle) -> Skill.MENTAT
                                .standing(game)
                                .flatMap(seat -> Battle.sideOf(game, seat))
                                .ifPresent(side -> inquire(game, power, side)))
                .modify(
                        Battles.TOTAL,
                        Battles.Term.BONUS,
                        (table, side, total) -> Skill.MENTAT.counts(table, side) ? total + 2 * BONUS : total);
    }

    private static void inquire(Game game, Power power, Side side) {
        Seat foe = side.opponent().seat();
        Answer question = game.ask(
                side.seat(),
                Text.of("mentat-skill.ask", foe),
                () -> Action.orPass(List.of(Action.of(ASK)
                        .creditedTo(power)
                        .field(
                                Cards.CARD,
                                soFar -> Choice.oneOf(Few.from(game.all(Card.ALL))
                                        .filter(Card::weapon)
                                        .map(Card::piece))))));
        if (question.passed()) return;
        Piece named = question.get(Cards.CARD);
        game.tell("mentat-skill.names", side, foe, named);
        Optional<Piece> shown = game.ask(
                        foe,
                        Text.of("mentat-skill.ask-show", named, side),
                        () -> List.of(reply(game.pieces(Cards.hand(foe)), named)))
                .find(Cards.CARD);
        Audience both = Audience.of(side.seat(), foe);
        game.disclose(both, shown.map(Piece::id).orElse(Option.NONE));
        game.tell(
                both,
                shown.map(card -> Text.of("mentat-skill.shown", foe, card))
                        .orElse(Text.of("mentat-skill.nothing", foe)));
    }

    private static Action reply(List<Piece> hand, Piece named) {
        return Action.of(SHOW)
                .fieldIf(
                        soFar -> !hand.isEmpty(),
                        Cards.CARD,
                        soFar -> Choice.oneOf(hand.contains(named) ? List.of(named) : hand));
    }
}
