package org.sietch.variants.strongholds;

import java.util.List;
import java.util.stream.Stream;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Side;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Handbook;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.forces.Forces;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** The Hidden Mobile Stronghold borrows the benefit of another that its holder controls (HOLD-12). */
final class MobileCard implements Feature {
    private static final String BORROW = "borrow-stronghold";
    private static final StrongholdCard CARD = StrongholdCard.HIDDEN_MOBILE_STRONGHOLD;
    private static final Field<StrongholdCard> BENEFIT = Field.named("benefit");

    @Override
    public void declare(Rules rules) {
        Power power = CARD.declare(rules, "HOLD-12");
        power.on(
                Battles.PREPARING,
                Battles.Preparation.GROUND,
                (game, battle) -> battle.sides().stream()
                        .filter(side -> CARD.serves(game, side))
                        .forEach(side -> borrow(game, power, side)));
        rules.register(
                Handbook.ALL,
                new Handbook(
                        StrongholdCards.MODULE,
                        List.of(Advice.on(
                                BORROW,
                                (counsel, form) -> Suggestion.bestOption(
                                        form, option -> worth(counsel, (StrongholdCard) option.value()))))));
    }

    private static void borrow(Game game, Power power, Side side) {
        List<StrongholdCard> controlled = Stream.of(StrongholdCard.values())
                .filter(card -> card != CARD
                        && Forces.controller(game, card.territory())
                                .filter(side.seat()::equals)
                                .isPresent())
                .toList();
        if (controlled.isEmpty()) return;
        StrongholdCard chosen = game.ask(
                        side.seat(),
                        Text.of("stronghold-card.ask"),
                        () -> List.of(
                                Action.of(BORROW).creditedTo(power).field(BENEFIT, soFar -> Choice.oneOf(controlled))))
                .get(BENEFIT);
        game.set(StrongholdCard.BORROWED.about(side), chosen.territory());
        game.tell("stronghold-card.borrowed", side, chosen);
    }

    private static double worth(Counsel counsel, StrongholdCard card) {
        Table table = counsel.table();
        List<Card> hand = Few.from(table.pieces(Cards.hand(counsel.seat()))).map(piece -> Card.of(table, piece));
        return switch (card) {
            case CARTHAG -> Few.from(hand).anyMatch(each -> each.has(Card.SHIELD)) ? 4 : 0;
            case TUEKS_SIETCH ->
                1.5 * hand.stream().filter(Card::worthless).limit(2).count();
            case ARRAKEEN -> 2;
            default -> 1;
        };
    }
}
