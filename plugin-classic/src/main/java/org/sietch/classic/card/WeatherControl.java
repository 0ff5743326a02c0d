package org.sietch.classic.card;

import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.desert.Storm;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** Names the storm's distance (CARD-13). */
public final class WeatherControl implements Feature {
    private static final Piece CARD = Card.piece("weather-control");
    private static final Field<Integer> SECTORS = Field.named("sectors");

    @Override
    public void declare(Rules rules) {
        rules.openPower("card.weather-control", "CARD-13")
                .offer(
                        Storm.RESPONSES,
                        (game, seat, distance) -> Action.when(
                                Cards.canPlay(game, seat, CARD),
                                () -> Action.of(CARD.id())
                                        .field(SECTORS, soFar -> Choice.number(0, 10))
                                        .then(answer -> Cards.of(game).play(game, seat, CARD, () -> {
                                            game.set(Storm.DISTANCE, answer.get(SECTORS));
                                            game.set(Storm.CONTROLLED, true);
                                            game.tell("weather.controlled", answer.get(SECTORS));
                                        }))));
    }
}
