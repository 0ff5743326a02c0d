package org.sietch.classic.diplomacy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.cards.Cards;
import org.sietch.api.spice.Payment;
import org.sietch.api.spice.Payments;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Derived;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** Deals and bribes (ALLY-13 to ALLY-17). The server records terms, and enforces only spice and secrets. */
public final class Deals implements Feature {
    private static final int LONGEST_TERMS = 300;
    static final int GREATEST_DEMAND = 99;

    static final Fact<Deal> OFFER = Fact.of("deal-offer", Deal.class, Lifetime.TURN);
    private static final Fact<Integer> OFFERS_MADE = Fact.of("deal-offers-made", Integer.class, Lifetime.GAME);
    static final Fact<List<Deal>> STRUCK = Fact.listOf("deals", Deal.class, Lifetime.GAME);
    static final Fact<Seat> WOULD_CANCEL = Fact.of("would-cancel-deal", Seat.class, Lifetime.GAME);

    private static final Field<String> TERMS = Field.named("terms");
    private static final Field<Integer> GIVES = Field.named("gives");
    static final Field<Integer> ASKS = Field.named("asks");
    private static final Field<Deal> DEAL = Field.named("deal");

    private static final Derived<Seat, List<Seat>> BRIBABLE = Derived.of(
            (table, seat) -> Few.from(Alliances.others(table, seat)).filter(other -> mayBribe(table, seat, other)));

    @Override
    public void declare(Rules rules) {
        rules.rule("deals")
                .anytime("offer-deal", (game, seat) -> List.of(proposal(game, seat)))
                .anytime("sell-secret", SecretSales::offer)
                .on(Spice.SEIZED, Deals::dropUnbacked)
                .anytime(Deals::replies)
                .anytime(Deals::cancellation)
                .anytime("bribe", Deals::bribe)
                .modify(Spice.RESERVED, (table, spending, reserved) -> reserved + offered(table, spending.seat()));
        rules.view("deals", DealEntry::all);
    }

    private static Action proposal(Game game, Seat seat) {
        Predicate<Answer> withSpice = soFar -> mayBribe(game, seat, soFar.get(Cards.TARGET));
        return Action.of("offer-deal")
                .repeatable()
                .field(Cards.TARGET, soFar -> Choice.oneOf(Alliances.others(game, seat)))
                .field(TERMS, soFar -> Choice.words(1, LONGEST_TERMS))
                .fieldIf(
                        withSpice,
                        GIVES,
                        soFar -> Choice.number(
                                0,
                                Spice.spendable(game, seat, Purpose.OTHER)
                                        + offered(game, seat, soFar.get(Cards.TARGET))))
                .fieldIf(withSpice, ASKS, soFar -> Choice.number(0, GREATEST_DEMAND))
                .then(answer -> propose(game, answer, null));
    }

    /** Makes an offer, in place of any earlier one to the same seat. */
    static Deal propose(Game game, Answer answer, @Nullable Text shows) {
        Seat seat = answer.seat();
        Seat to = answer.get(Cards.TARGET);
        Fact<Integer> made = OFFERS_MADE.about(seat).about(to);
        Deal deal = new Deal(
                seat,
                to,
                game.get(made).orElse(0) + 1,
                answer.find(TERMS).orElse(""),
                answer.find(GIVES).orElse(0),
                answer.find(ASKS).orElse(0),
                shows);
        SecretSales.withdraw(game, deal);
        game.set(made, deal.number(), deal.parties());
        game.set(OFFER.about(seat).about(to), deal, deal.parties());
        game.tell(deal.parties(), Text.of("deal.offered", deal));
        return deal;
    }

    private static List<Action> replies(Game game, Seat seat) {
        List<Deal> open = offers(game, seat);
        if (open.isEmpty()) return List.of();
        List<Deal> acceptable = Few.from(open)
                .filter(deal -> deal.to().equals(seat) && deal.asks() <= Spice.spendable(game, seat, Purpose.OTHER))
                .filter(deal -> deal.gives() + deal.asks() == 0 || mayBribe(game, seat, deal.from()));
        List<Action> actions = new ArrayList<>(about("accept-deal", acceptable, deal -> accept(game, deal)));
        actions.addAll(about("drop-deal-offer", open, deal -> drop(game, seat, deal)));
        return actions;
    }

    /** An offer is no shelter from a compulsory payment. */
    private static void dropUnbacked(Game game, Seat seat) {
        for (Deal deal : offers(game, seat)) {
            if (!deal.from().equals(seat) || deal.gives() == 0) continue;
            boolean backed =
                    game.query(Spice.RESERVED, new Spice.Spending(seat, Purpose.OTHER)) <= Spice.of(game, seat);
            game.disclose(deal.parties(), backed);
            if (!backed) drop(game, seat, deal);
        }
    }

    private static void drop(Game game, Seat seat, Deal deal) {
        game.clear(OFFER.about(deal.from()).about(deal.to()));
        SecretSales.withdraw(game, deal);
        game.tell(deal.parties(), Text.of("deal.dropped", seat, deal));
    }

    /** An open offer reserves its spice. If an acceptance could fail, it would betray a sealed bid or plan. */
    private static int offered(Table table, Seat from) {
        int spice = 0;
        for (Deal deal : table.every(OFFER)) spice += deal.from().equals(from) ? deal.gives() : 0;
        return spice;
    }

    private static int offered(Table table, Seat from, Seat to) {
        return table.get(OFFER.about(from).about(to)).map(Deal::gives).orElse(0);
    }

    private static void accept(Game game, Deal deal) {
        game.clear(OFFER.about(deal.from()).about(deal.to()));
        game.disclose(Audience.ALL, deal.id());
        game.tell("deal.struck", deal);
        // A sale is complete at once, so nothing stands that could be cancelled.
        if (deal.shows() == null) game.append(STRUCK, deal, Audience.ALL);
        else SecretSales.deliver(game, deal, deal.shows());
        SecretSales.withdraw(game, deal);
        pay(game, deal.from(), deal.to(), deal.gives());
        pay(game, deal.to(), deal.from(), deal.asks());
    }

    private static List<Action> cancellation(Game game, Seat seat) {
        if (game.list(STRUCK).isEmpty()) return List.of();
        List<Deal> own = Few.from(game.list(STRUCK))
                .filter(deal -> deal.involves(seat)
                        && !game.get(WOULD_CANCEL.about(deal)).equals(Optional.of(seat)));
        return about("cancel-deal", own, deal -> {
            if (game.get(WOULD_CANCEL.about(deal)).isEmpty()) {
                game.set(WOULD_CANCEL.about(deal), seat, deal.parties());
                game.tell(deal.parties(), Text.of("deal.would-cancel", seat, deal));
                return;
            }
            game.clear(WOULD_CANCEL.about(deal));
            game.set(STRUCK, Few.from(game.list(STRUCK)).filter(other -> !other.equals(deal)));
            game.tell("deal.cancelled", deal);
        });
    }

    private static List<Action> bribe(Game game, Seat seat) {
        int most = Spice.spendable(game, seat, Purpose.OTHER);
        List<Seat> receivers = game.recall(BRIBABLE, seat);
        return Action.when(
                most > 0 && !receivers.isEmpty(),
                () -> Action.of("bribe")
                        .repeatable()
                        .field(Cards.TARGET, soFar -> Choice.oneOf(receivers))
                        .field(Auctions.AMOUNT, soFar -> Choice.number(1, most))
                        .then(answer -> pay(game, seat, answer.get(Cards.TARGET), answer.get(Auctions.AMOUNT))));
    }

    private static void pay(Game game, Seat from, Seat to, int amount) {
        if (amount == 0) return;
        game.tell("deal.bribe", from, to, amount);
        Payments.of(game)
                .pay(
                        game,
                        new Payment(Purpose.BRIBE, "bribe", from, List.of(Payment.Share.own(from, amount)), to, false));
    }

    private static List<Action> about(String type, List<Deal> deals, Consumer<Deal> effect) {
        return Action.when(
                !deals.isEmpty(),
                () -> Action.of(type)
                        .repeatable()
                        .field(DEAL, soFar -> Choice.oneOf(deals))
                        .then(answer -> effect.accept(answer.get(DEAL))));
    }

    /** The open offers to and from a seat. */
    private static List<Deal> offers(Table table, Seat seat) {
        List<Deal> open = table.every(OFFER);
        return open.isEmpty() ? open : Few.from(open).filter(deal -> deal.involves(seat));
    }

    static boolean mayBribe(Table table, Seat from, Seat to) {
        return !Alliances.allied(table, from, to)
                && !table.phase().equals(Phases.MENTAT)
                && table.query(Spice.BRIBES_ALLOWED, table.phase());
    }
}
