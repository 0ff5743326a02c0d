package org.sietch.moritani.battle;

import java.util.List;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Side;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Handbook;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;

/** A beaten ally keeps one card of its plan (MOR-35). */
final class Salvage implements Feature {
    private static final String SALVAGE = "salvage-card";

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("moritani.ally-keeps-card", "MOR-35").cancellable();
        power.on(Battles.DECIDED, Battles.Verdict.SALVAGE, (game, result) -> {
            Side loser = result.loser().orElse(null);
            if (loser == null
                    || !Alliances.allied(game, power.holder(), loser.seat())
                    || Battles.keepable(game, loser).isEmpty()) return;
            game.ask(
                            loser.seat(),
                            Text.of("salvage.ask"),
                            () -> Action.orPass(List.of(Battles.keeping(Action.of(SALVAGE), game, loser))))
                    .find(Cards.CARD)
                    .filter(card -> game.invoke(power, loser.seat(), Text.of("salvage.names", loser, card)))
                    .ifPresent(card -> Battles.keep(game, loser, card));
        });
        rules.register(
                Handbook.ALL,
                new Handbook(
                        "moritani-salvage",
                        List.of(Advice.on(
                                SALVAGE,
                                (counsel, form) -> Suggestion.bestOption(
                                        form, option -> counsel.cardWorth(Card.piece(option.id())))))));
    }
}
