package org.sietch.choam.trade;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Karama;
import org.sietch.api.spice.Spice;
import org.sietch.choam.Choam;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Option;

/** The CHOAM special Karama: any cards for 3 spice each (CHOAM-50). */
public final class Liquidation implements Feature {
    private static final int PRICE = 3;

    /** One field for each card that a full hand has beside the Karama, since each choice can rule out others. */
    private static final List<Field<Optional<Piece>>> SOLD = Stream.of("card", "card-2", "card-3", "card-4")
            .map(Field::<Optional<Piece>>named)
            .toList();

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("choam.special-karama", "CHOAM-50").advanced();
        power.anytime((game, seat) -> {
            boolean possible = !game.is(Karama.SPECIAL_USED.about(seat))
                    && Few.from(Karama.playable(game, seat))
                            .anyMatch(karama -> !further(game, List.of(karama)).isEmpty());
            return possible
                    ? Karama.of(game)
                            .special(
                                    game,
                                    power,
                                    "liquidate",
                                    action -> fields(game, action),
                                    answer -> sell(game, sold(answer)))
                    : List.of();
        });
    }

    private static Action fields(Table table, Action action) {
        for (Field<Optional<Piece>> field : SOLD) {
            int earlier = SOLD.indexOf(field);
            action.fieldIf(soFar -> sold(soFar).size() == earlier, field, soFar -> {
                List<Piece> leaving = Stream.concat(Stream.of(soFar.get(Karama.CARD)), sold(soFar).stream())
                        .toList();
                Stream<Optional<Piece>> stop = earlier == 0 ? Stream.empty() : Stream.of(Optional.empty());
                return Choice.among(
                        Stream.concat(stop, further(table, leaving).stream().map(Optional::of))
                                .map(Option::orNone)
                                .toList());
            });
        }
        return action;
    }

    /** The cards that may go along with these. */
    private static List<Piece> further(Table table, List<Piece> leaving) {
        List<Piece> others = new ArrayList<>(Cards.free(table, Choam.SEAT));
        leaving.forEach(others::remove);
        return Few.from(others)
                .filter(card -> table.query(
                        Cards.MAY_PART,
                        new Cards.Parting(
                                Choam.SEAT,
                                Stream.concat(leaving.stream(), Stream.of(card)).toList())));
    }

    private static List<Piece> sold(Answer answer) {
        return Few.from(SOLD).flatMap(field -> Few.from(answer.find(field).flatMap(card -> card)));
    }

    private static void sell(Game game, List<Piece> cards) {
        cards.forEach(card -> game.moveUnder(card, Cards.hand(Choam.SEAT), Cards.played(Choam.SEAT)));
        Spice.grant(game, Choam.SEAT, PRICE * cards.size());
        game.tell("market.liquidates", PRICE * cards.size());
        Cards.of(game).discard(game, Choam.SEAT, cards);
    }
}
