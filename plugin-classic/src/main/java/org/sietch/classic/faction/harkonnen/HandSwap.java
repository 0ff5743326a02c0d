package org.sietch.classic.faction.harkonnen;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Karama;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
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
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** The Harkonnen special Karama: take cards from a hand unseen, and give as many back (KARAMA-17, KARAMA-18). */
public final class HandSwap implements Feature {
    private static final Field<Integer> COUNT = Field.named("count");
    private static final Field<List<Piece>> RETURNED = Field.named("cards");

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("harkonnen.special-karama", "KARAMA-17").advanced();
        power.anytime((game, seat) -> game.phase().equals(Phases.BIDDING)
                                && game.list(Auctions.BIDDERS).isEmpty()
                        ? action(game, power)
                        : List.of())
                .on(
                        Auctions.AFTER_ROW,
                        Auctions.Closing.LAST_WORD,
                        (game, counted) -> Karama.of(game)
                                .specialWindow(game, power, Text.of("swap.window"), () -> action(game, power)));
    }

    /** With no bid standing, the only committed card is one on public offer, so these counts are no secret. */
    private static List<Action> action(Game game, Power power) {
        List<Seat> targets = Few.from(Alliances.others(game, power.holder()))
                .filter(seat -> !Cards.free(game, seat).isEmpty());
        if (targets.isEmpty()) return List.of();
        return Karama.of(game)
                .special(
                        game,
                        power,
                        "swap-cards",
                        action -> action.field(Cards.TARGET, soFar -> Choice.oneOf(targets))
                                .field(
                                        COUNT,
                                        soFar -> Choice.number(
                                                1,
                                                Cards.free(game, soFar.get(Cards.TARGET))
                                                        .size())),
                        answer -> game.withoutAnytime(
                                () -> swap(game, answer.seat(), answer.get(Cards.TARGET), answer.get(COUNT))));
    }

    private static void swap(Game game, Seat harkonnen, Seat victim, int named) {
        // The victim may have played a card in a window on the Karama.
        int count = Math.min(named, Cards.free(game, victim).size());
        game.tell("swap.takes", count, victim);
        if (count == 0) return;
        List<Piece> taken = new ArrayList<>();
        while (taken.size() < count) {
            Piece card = game.pick(Cards.free(game, victim));
            game.moveUnder(card, Cards.hand(victim), Cards.hand(harkonnen));
            taken.add(card);
        }
        Audience both = Audience.of(harkonnen, victim);
        game.disclose(both, taken);
        game.tell(both, Text.of("swap.taken", taken));
        List<Piece> returned = game.ask(
                        harkonnen,
                        Text.of("swap.ask", count, victim),
                        () -> List.of(Action.of("give-back")
                                .field(RETURNED, soFar -> Choice.someOf(Cards.free(game, harkonnen), count, count))))
                .get(RETURNED);
        // In the order of the hand they would tell the victim which of them Harkonnen had held longest.
        List<Piece> sorted = Few.from(returned).sorted(Comparator.comparing(Piece::id));
        sorted.forEach(card -> game.moveUnder(card, Cards.hand(harkonnen), Cards.hand(victim)));
        game.tell("swap.gives", count, victim);
        game.tell(both, Text.of("swap.given", sorted));
    }
}
