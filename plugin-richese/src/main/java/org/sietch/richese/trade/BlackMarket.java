package org.sietch.richese.trade;

import java.util.List;
import java.util.Optional;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.bidding.Bid;
import org.sietch.api.bidding.Lot;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Holding;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.richese.Richese;

/** Richese may sell one card from its hand, unseen (MARKET-1 to MARKET-24). */
public final class BlackMarket implements Feature {
    private static final int LONGEST_CLAIM = 200;

    private static final Fact<Boolean> SOLD = Fact.flag("black-market-sale", Lifetime.PHASE);
    private static final Field<String> CLAIM = Field.named("claim");
    private static final Place HAND = Cards.hand(Richese.SEAT);

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("richese.black-market", "MARKET-1").advanced().cancellable();
        power.on(
                        Auctions.BEFORE_COUNT,
                        (game, turn) -> game.askWhile(
                                        () -> game.size(HAND) > 0,
                                        Richese.SEAT,
                                        Text.of("market.ask"),
                                        () -> Action.orPass(List.of(form(game))))
                                .filter(answer -> !answer.passed())
                                .ifPresent(answer -> offer(game, power, answer)))
                .extend(Cards.COMMITTED, (table, seat) -> Few.from(offered(table)))
                .influence(Auctions.ROW_SIZE, (table, counted, size) -> table.is(SOLD) ? Math.max(0, size - 1) : size);
    }

    private static Action form(Table table) {
        Action action =
                Action.of("black-market").field(Cards.CARD, soFar -> Choice.oneOf(Cards.free(table, Richese.SEAT)));
        return Method.fields(action, Method.values()).field(CLAIM, soFar -> Choice.words(0, LONGEST_CLAIM));
    }

    private static void offer(Game game, Power power, Answer terms) {
        Piece card = terms.get(Cards.CARD);
        String claim = terms.get(CLAIM);
        Text title = Text.of(
                claim.isEmpty() ? "market.lot" : "market.lot-with-claim", Method.describe(terms), Text.quote(claim));
        boolean goesAhead = Cards.of(game)
                .holding(
                        game,
                        List.of(new Holding(Richese.SEAT, card)),
                        () -> game.invoke(power, Richese.SEAT, Text.of("market.offers", title)));
        if (!goesAhead) return;
        Auctions.of(game).putUp(game, new Lot("blackMarket", title, HAND, Richese.SEAT, false), card, Richese.ALONE);
        if (sell(game, terms)) {
            game.set(SOLD, true);
        } else {
            Auctions.of(game).close(game);
            game.tell("market.unsold");
        }
    }

    private static boolean sell(Game game, Answer terms) {
        if (Method.of(terms) == Method.NORMAL) return Auctions.of(game).sellNormally(game);
        Optional<Bid> winning = Method.takeBids(game, terms);
        winning.ifPresent(bid -> Auctions.of(game).sell(game, bid));
        return winning.isPresent();
    }

    private static Optional<Piece> offered(Table table) {
        return table.get(Auctions.LOT)
                .filter(lot -> lot.from().equals(HAND))
                .flatMap(lot -> table.get(Auctions.LOT_CARD));
    }
}
