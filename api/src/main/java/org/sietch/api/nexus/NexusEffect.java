package org.sietch.api.nexus;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Option;
import org.sietch.kernel.prompt.Window;
import org.sietch.kernel.prompt.WindowKind;

/**
 * One effect of one panel of a Nexus card. Its power is in play only where that panel can apply, and it knows how to
 * ask without giving away who holds the card.
 */
public record NexusEffect(Power power, Piece card, NexusCards.Panel panel) {
    /** Declares the power {@code nexus.ID}. ID is also the type of its action. */
    public static NexusEffect declare(Rules rules, String card, NexusCards.Panel panel, String id, String rule) {
        Seat faction = new Seat(card);
        Power power = rules.openPower("nexus." + id, rule)
                .onlyIf(setup -> NexusCards.inPlay(setup)
                        && setup.seats().contains(faction) == (panel != NexusCards.Panel.SECRET_ALLY));
        return new NexusEffect(power, new Piece(NexusCards.TYPE, card), panel);
    }

    /** Whether a seat could use this effect if its card were the right one. Public facts only. */
    public boolean mightServe(Table table, Seat seat) {
        return NexusCards.isHolder(table, seat)
                && power.appliesTo(table.setup())
                && NexusCards.Panel.of(table.setup(), card.id(), seat) == panel;
    }

    /** Whether a seat holds the card, and this panel is its own. This is that seat's secret. */
    public boolean serves(Table table, Seat seat) {
        return table.holds(NexusCards.held(seat), card) && mightServe(table, seat);
    }

    /** Shows the card and discards it. */
    public void spend(Game game, Seat seat) {
        game.move(card, NexusCards.held(seat), NexusCards.DISCARD);
        game.tell("nexus-card.spent", seat, card, Option.ofConstant(panel).label(), power);
    }

    /** The empty form of this effect. */
    public Action action() {
        return action(power.id().substring(power.id().indexOf('.') + 1));
    }

    /** The same under another type, such as that of the ordinary action whose fields it has. */
    public Action action(String type) {
        return Action.of(type)
                .creditedTo(power)
                .labelled(Text.of("nexus-card.use", power))
                .noting(answer -> Few.of(
                        Text.of("nexus-card.cost", Text.ref("rule", power.rule().orElseThrow()))));
    }

    /** An option or a free play for the seat that has the card (NEXUS-28, NEXUS-29). The card is spent first. */
    public List<Action> option(
            Game game, Seat seat, BooleanSupplier possible, UnaryOperator<Action> fields, Consumer<Answer> effect) {
        return Action.when(
                serves(game, seat) && possible.getAsBoolean(),
                () -> fields.apply(action()).then(answer -> {
                    spend(game, seat);
                    effect.accept(answer);
                }));
    }

    /** A window for the public holders among some seats (NEXUS-30). True if the card was used, and so spent. */
    public boolean window(Game game, Text title, List<Seat> among) {
        return window(game, NexusCards.WINDOW, title, among, () -> Few.of(action()))
                .isPresent();
    }

    /** The same with a form to fill, which only the card's holder is offered. */
    public Optional<Answer> window(
            Game game, WindowKind kind, Text title, List<Seat> among, Supplier<List<Action>> form) {
        Window window =
                new Window(kind, power.id(), title, table -> Few.from(among).filter(seat -> mightServe(table, seat)));
        Optional<Answer> used = game.window(window, seat -> serves(game, seat) ? form.get() : Few.of());
        used.ifPresent(answer -> spend(game, answer.seat()));
        return used;
    }

    /** The same, in an ordinary Nexus {@link NexusCards#WINDOW window}. */
    public Optional<Answer> window(Game game, Text title, List<Seat> among, Supplier<List<Action>> form) {
        return window(game, NexusCards.WINDOW, title, among, form);
    }
}
