package org.sietch.classic.card;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Holding;
import org.sietch.api.cards.Karama;
import org.sietch.api.cards.StandIn;
import org.sietch.api.display.Display;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Derived;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.PowerUse;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Window;
import org.sietch.kernel.prompt.WindowKind;

/** Karama: the window on every cancellable power, and the frame for special powers. Purchases are in the auction. */
public final class KaramaCard implements Feature, Karama {
    /** The cards in a hand that can serve a special power. */
    private static final Derived<Seat, List<Piece>> REAL =
            Derived.of((table, seat) -> Few.from(table.pieces(Cards.hand(seat)))
                    .filter(card -> StandIn.countsAs(table, new Holding(seat, card), CARD_ID)));

    @Override
    public void declare(Rules rules) {
        rules.provide(Karama.class, this);
        rules.register(WindowKind.ALL, WINDOW);
        if (rules.advanced()) rules.register(WindowKind.ALL, SPECIAL_WINDOW);
        Power cancel = rules.openPower("karama.cancel", "KARAMA-9");
        cancel.guard(Game.POWER_USE, (game, use) -> !cancelled(game, cancel, use));
        rules.rule("karama")
                .modify(SERVES, Stage.BASE, (table, holding, none) -> StandIn.countsAs(table, holding, CARD_ID))
                .modify(
                        SERVES,
                        Stage.OVERRIDE,
                        (table, holding, serves) -> serves && !table.is(BARRED.about(holding.seat())))
                .extend(
                        Display.NOTES,
                        (table, seat) -> table.is(SPECIAL_USED.about(seat))
                                ? List.of(Text.of("karama.special-used"))
                                : List.of());
    }

    @Override
    public boolean play(Game game, Seat seat, Piece card, BooleanSupplier goesAhead, Runnable effect) {
        if (!declared(game, new Holding(seat, card), goesAhead)) return false;
        Cards.of(game).show(game, seat, card);
        boolean serves = game.contest(SERVES, new Holding(seat, card));
        if (serves) effect.run();
        Cards.of(game).discard(game, seat, List.of(card));
        return serves;
    }

    @Override
    public List<Action> special(
            Game game,
            Power power,
            String type,
            UnaryOperator<Action> fields,
            Predicate<Answer> goesAhead,
            Consumer<Answer> effect) {
        Seat seat = power.holder();
        if (game.is(SPECIAL_USED.about(seat)) || game.is(BARRED.about(seat))) return List.of();
        List<Piece> held = game.recall(REAL, seat);
        List<Piece> cards =
                held.isEmpty() ? held : Few.from(Cards.free(game, seat)).filter(held::contains);
        return Action.when(
                !cards.isEmpty(),
                () -> fields.apply(Action.of(type).field(CARD, soFar -> Choice.oneOf(cards)))
                        .creditedTo(power)
                        .then(answer -> {
                            if (!declared(game, new Holding(seat, answer.get(CARD)), () -> goesAhead.test(answer)))
                                return;
                            Cards.of(game).play(game, seat, answer.get(CARD), () -> {
                                game.set(SPECIAL_USED.about(seat), true);
                                game.tell("karama.special", seat, power);
                                effect.accept(answer);
                            });
                        }));
    }

    @Override
    public boolean specialWindow(Game game, Power power, Text title, Supplier<List<Action>> actions) {
        Seat seat = power.holder();
        Window window = new Window(
                SPECIAL_WINDOW,
                power.id(),
                title,
                table -> table.is(SPECIAL_USED.about(seat)) ? List.of() : Cards.holders(table, List.of(seat)));
        return game.window(window, responder -> actions.get()).isPresent() && game.is(SPECIAL_USED.about(seat));
    }

    private static boolean declared(Game game, Holding karama, BooleanSupplier goesAhead) {
        return Cards.of(game)
                .holding(game, List.of(karama), () -> game.permit(DECLARED, karama) && goesAhead.getAsBoolean());
    }

    /** The window opens again if a card that stood in for a Karama was itself cancelled (BG-13). */
    private boolean cancelled(Game game, Power cancel, PowerUse use) {
        Power power = use.power();
        Seat owner = power.holder();
        Optional<Contested> outer = game.get(CONTESTED);
        game.set(CONTESTED, new Contested(power.id(), owner, use.beneficiary()));
        Window window = new Window(
                WINDOW,
                power.id(),
                Text.of(
                        "karama.window",
                        use.announcement(),
                        Text.ref("rule", power.rule().orElseThrow())),
                table -> Cards.holders(table, Alliances.others(table, owner)));
        boolean cancelled = false;
        while (!cancelled) {
            Optional<Answer> response = game.window(
                    window,
                    seat -> !Karama.playable(game, seat).isEmpty() && game.query(MAY_CANCEL, seat)
                            ? Karama.action(game, seat, "cancel", action -> action.creditedTo(cancel))
                            : List.of());
            if (response.isEmpty()) break;
            Seat seat = response.get().seat();
            cancelled = play(game, seat, response.get().get(CARD), () -> game.tell("karama.cancels", seat, power));
        }
        outer.ifPresentOrElse(contested -> game.set(CONTESTED, contested), () -> game.clear(CONTESTED));
        return cancelled;
    }
}
