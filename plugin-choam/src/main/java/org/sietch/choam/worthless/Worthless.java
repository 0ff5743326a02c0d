package org.sietch.choam.worthless;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Holding;
import org.sietch.api.content.Card;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.choam.Choam;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Window;
import org.sietch.kernel.prompt.WindowKind;

/** What selling a card and using a Worthless card's power share (CHOAM-20 to CHOAM-23). */
public final class Worthless implements Feature {
    private static final WindowKind WINDOW = new WindowKind("choam-worthless", true);

    /** Cards whose sale or use was cancelled in this phase. */
    private static final Fact<List<Piece>> BARRED = Fact.listOf("choam-barred-cards", Piece.class, Lifetime.PHASE);

    @Override
    public void declare(Rules rules) {
        rules.register(WindowKind.ALL, WINDOW);
    }

    /** The cards that CHOAM may sell or use now. */
    public static List<Piece> usable(Table table) {
        List<Piece> cards = new ArrayList<>(Cards.free(table, Choam.SEAT));
        table.list(BARRED).forEach(cards::remove);
        return cards;
    }

    /** Shows a card and, unless that is cancelled, discards it for an effect. */
    public static void spend(Game game, Power power, Piece card, Text announcement, Runnable effect) {
        if (!discardFor(game, power, card, announcement, effect)) game.append(BARRED, card, Audience.ALL);
    }

    private static boolean discardFor(Game game, Power power, Piece card, Text announcement, Runnable effect) {
        if (!Cards.of(game)
                .holding(
                        game,
                        List.of(new Holding(Choam.SEAT, card)),
                        () -> game.invoke(power, Choam.SEAT, announcement))) return false;
        game.moveUnder(card, Cards.hand(Choam.SEAT), Cards.played(Choam.SEAT));
        effect.run();
        Cards.of(game).discard(game, Choam.SEAT, List.of(card));
        return true;
    }

    /**
     * The power of one card, whose id also names its action and its texts.
     *
     * @param cunning the Nexus card's way to the same power, by discarding any card (NCHOAM-23)
     */
    record Use(Power power, Piece card, NexusEffect cunning) {
        static Use declare(Rules rules, String card, String rule) {
            NexusEffect cunning =
                    NexusEffect.declare(rules, Choam.SEAT.id(), NexusCards.Panel.CUNNING, "any-" + card, "NCHOAM-23");
            return new Use(rules.power("choam." + card, rule).cancellable(), Card.piece(card), cunning);
        }

        /** Asks CHOAM whatever it holds, unless public facts rule the power out (CHOAM-22, NCHOAM-26). */
        void window(
                Game game,
                Text title,
                UnaryOperator<Action> fields,
                Function<Answer, Text> target,
                Consumer<Answer> effect) {
            Window window = new Window(
                    WINDOW,
                    card.id(),
                    title,
                    table -> table.find(Card.ALL, card.id()).isPresent() || cunning.mightServe(table, Choam.SEAT)
                            ? Cards.holders(table, List.of(Choam.SEAT))
                            : List.of());
            game.window(window, seat -> action(game, fields, target, effect));
        }

        List<Action> action(
                Game game, UnaryOperator<Action> fields, Function<Answer, Text> target, Consumer<Answer> effect) {
            Function<Answer, Text> announcement = answer -> Text.of("worthless." + card.id(), target.apply(answer));
            List<Action> actions = new ArrayList<>(Action.when(
                    usable(game).contains(card),
                    () -> fields.apply(Action.of(card.id()))
                            .creditedTo(power)
                            .then(answer -> spend(
                                    game, power, card, announcement.apply(answer), () -> effect.accept(answer)))));
            actions.addAll(cunning.option(
                    game,
                    Choam.SEAT,
                    () -> !Cards.free(game, Choam.SEAT).isEmpty(),
                    action ->
                            fields.apply(action).field(Cards.CARD, soFar -> Choice.oneOf(Cards.free(game, Choam.SEAT))),
                    answer -> discardFor(
                            game,
                            power,
                            answer.get(Cards.CARD),
                            announcement.apply(answer),
                            () -> effect.accept(answer))));
            return actions;
        }
    }
}
