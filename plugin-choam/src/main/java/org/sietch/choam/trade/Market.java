package org.sietch.choam.trade;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.choam.Choam;
import org.sietch.choam.worthless.Worthless;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;

/** At the end of every phase CHOAM may sell cards, and swap one with its ally (CHOAM-16 to CHOAM-20). */
public final class Market implements Feature {
    private static final int DUPLICATE_PRICE = 3;
    private static final int WORTHLESS_PRICE = 2;

    @Override
    public void declare(Rules rules) {
        Power sale = rules.power("choam.sale", "CHOAM-17").cancellable();
        Power swap = rules.power("choam.trade", "CHOAM-34").cancellable(Lifetime.PHASE);
        // It comes first, so that pledges made meanwhile still go home with the phase.
        sale.on(Game.PHASE_ENDS, Stage.BASE, (game, phase) -> {
            boolean done = phase.equals(Phases.SETUP);
            while (!done) {
                done = game.askWhile(
                                () -> game.size(Cards.hand(Choam.SEAT)) > 0,
                                Choam.SEAT,
                                Text.of("market.sell"),
                                () -> actions(game, sale, swap))
                        .map(Answer::passed)
                        .orElse(true);
            }
        });
    }

    private static List<Action> actions(Game game, Power sale, Power swap) {
        List<Action> actions = new ArrayList<>(sale(
                game,
                sale,
                "sell-duplicate",
                DUPLICATE_PRICE,
                card -> twin(game, card).isPresent()));
        actions.addAll(sale(
                game,
                sale,
                "sell-worthless",
                WORTHLESS_PRICE,
                card -> Card.of(game, card).worthless()));
        actions.addAll(Swap.action(game, swap));
        return Action.orPass(actions);
    }

    private static List<Action> sale(Game game, Power power, String type, int price, Predicate<Piece> sellable) {
        // A High Tupile sells no Worthless card (WORLD-34).
        List<Piece> cards = Few.from(Worthless.usable(game))
                .filter(sellable)
                .filter(card -> !(Card.of(game, card).worthless() && Homeworld.isHigh(game, Choam.SEAT)));
        return Action.when(
                !cards.isEmpty(),
                () -> Action.of(type)
                        .field(Cards.CARD, soFar -> Choice.oneOf(cards))
                        .then(answer -> {
                            Piece card = answer.get(Cards.CARD);
                            Text announcement = twin(game, card)
                                    .map(kept -> Text.of("market.duplicate", card, price, kept))
                                    .orElse(Text.of("market.worthless", card, price));
                            game.disclose(Audience.ALL, announcement);
                            Worthless.spend(
                                    game, power, card, announcement, () -> Spice.grant(game, Choam.SEAT, price));
                        }));
    }

    /** Another card of the same name in CHOAM's hand (CHOAM-18). */
    private static Optional<Piece> twin(Table table, Piece card) {
        List<Piece> others = new ArrayList<>(table.pieces(Cards.hand(Choam.SEAT)));
        others.remove(card);
        return Few.from(others)
                .first(other ->
                        Card.of(table, other).name().equals(Card.of(table, card).name()));
    }
}
