package org.sietch.richese.trade;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.sietch.api.bidding.Acquisition;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.bidding.Bid;
import org.sietch.api.bidding.Lot;
import org.sietch.api.cards.Cards;
import org.sietch.api.display.Display;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.spice.Payments;
import org.sietch.api.spice.Proceeds;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.richese.Richese;

/** Each turn Richese auctions one card of its cache, first or last (RICH-10 to RICH-39). */
public final class CacheLot implements Feature {
    private static final String ORIGIN = "cache";
    private static final Place ON_OFFER = new Place("cache-lot", "");

    /** When the lot is held. */
    public enum Timing {
        FIRST,
        LAST
    }

    private static final Fact<Timing> ANNOUNCED = Fact.of("cache-lot-timing", Timing.class, Lifetime.PHASE);
    private static final Fact<List<Piece>> PAST_LOTS = Fact.listOf("cache-lots", Piece.class, Lifetime.GAME);
    private static final Field<Timing> TIMING = Field.named("timing");

    @Override
    public void declare(Rules rules) {
        rules.register(PlaceKind.ALL, PlaceKind.common(ON_OFFER.kind(), Exposure.OPEN));
        Display.notes(
                rules,
                "cache-lots-note",
                Richese.SEAT,
                table -> Few.from(table.get(PAST_LOTS).map(lots -> Text.of("cache.past-lots", lots))));
        Power share = rules.openPower("richese.occupiers-share", "WORLD-42").onlyIf(Homeworld::inPlay);
        share.on(
                Payments.SHARING, Payments.Sharing.SPLIT, (game, proceeds) -> shareWithOccupier(game, share, proceeds));
        rules.rule("cache-lot-is-final")
                .modify(
                        Acquisition.REPLACEABLE,
                        (table, bought, may) -> may && !bought.source().equals(ORIGIN));
        Power power = rules.power("richese.cache-lot", "RICH-11").cancellable();
        power.on(Auctions.BEFORE_ROW, (game, counted) -> {
                    if (counted > 0) announce(game, power);
                    holdIf(game, Timing.FIRST);
                })
                .influence(
                        Auctions.ROW_SIZE,
                        (table, counted, size) -> table.get(ANNOUNCED).isPresent() ? Math.max(0, size - 1) : size)
                .on(Auctions.AFTER_ROW, Auctions.Closing.LOTS, (game, counted) -> holdIf(game, Timing.LAST));
    }

    private static void announce(Game game, Power power) {
        game.askWhile(
                        () -> game.size(Cache.PLACE) > 0,
                        Richese.SEAT,
                        Text.of("cache.ask-timing"),
                        () -> List.of(Action.of("announce-cache-lot")
                                .field(TIMING, soFar -> Choice.oneOfConstants(List.of(Timing.values())))))
                .map(answer -> answer.get(TIMING))
                .filter(timing -> game.invoke(
                        power, Richese.SEAT, Text.of(timing == Timing.FIRST ? "cache.first" : "cache.last")))
                .ifPresent(timing -> game.set(ANNOUNCED, timing));
    }

    private static void holdIf(Game game, Timing now) {
        if (!game.get(ANNOUNCED).equals(Optional.of(now))) return;
        BooleanSupplier possible =
                () -> game.size(Cache.PLACE) > 0 && Few.from(game.seats()).anyMatch(seat -> Cards.hasRoom(game, seat));
        Optional<Seat> occupier = Homeworld.occupier(game, Richese.SEAT);
        if (occupier.isPresent()) {
            if (possible.getAsBoolean()) holdForOccupier(game, occupier.get());
            return;
        }
        game.askWhile(possible, Richese.SEAT, Text.of("cache.ask-lot"), () -> List.of(form(game.pieces(Cache.PLACE))))
                .ifPresent(answer -> hold(game, answer));
    }

    /** The occupier chooses the card, and Richese the method (WORLD-41). */
    private static void holdForOccupier(Game game, Seat occupier) {
        List<Answer> terms = new ArrayList<>();
        game.withoutAnytime(() -> {
            List<Piece> cache = Few.from(game.pieces(Cache.PLACE)).sorted(Comparator.comparing(Piece::id));
            game.disclose(Audience.of(occupier), cache);
            Piece card = game.ask(
                            occupier,
                            Text.of("cache.ask-card", occupier),
                            () -> List.of(Action.of("pick-cache-card").field(Cards.CARD, soFar -> Choice.oneOf(cache))))
                    .get(Cards.CARD);
            terms.add(game.ask(Richese.SEAT, Text.of("cache.ask-lot"), () -> List.of(form(List.of(card)))));
        });
        hold(game, terms.get(0));
    }

    private static Action form(List<Piece> cards) {
        return Method.fields(
                Action.of("offer-cache-card").field(Cards.CARD, soFar -> Choice.oneOf(cards)),
                Method.ONCE_AROUND,
                Method.SILENT);
    }

    /** WORLD-42. */
    private static void shareWithOccupier(Game game, Power power, Proceeds proceeds) {
        if (!proceeds.payment().occasion().equals(ORIGIN) || !proceeds.payee().equals(Optional.of(Richese.SEAT)))
            return;
        Homeworld.occupier(game, Richese.SEAT).ifPresent(occupier -> {
            int half = proceeds.divertHalf(occupier);
            game.invoke(power, occupier, Text.of("world.share", occupier, half));
        });
    }

    private static void hold(Game game, Answer terms) {
        Piece card = terms.get(Cards.CARD);
        Auctions auctions = Auctions.of(game);
        game.move(card, Cache.PLACE, ON_OFFER);
        game.append(PAST_LOTS, card, Audience.ALL);
        auctions.putUp(
                game,
                new Lot(ORIGIN, Text.of("cache.lot", card, Method.describe(terms)), ON_OFFER, Richese.SEAT, false),
                card,
                Audience.ALL);
        Optional<Bid> winning = Method.takeBids(game, terms);
        if (winning.isPresent()) {
            Cache.circulate(game, List.of(card));
            auctions.sell(game, winning.get());
        } else {
            takeOrRemove(game, card);
            auctions.close(game);
        }
    }

    private static void takeOrRemove(Game game, Piece card) {
        boolean takes = game.askWhile(
                        () -> Cards.hasRoom(game, Richese.SEAT),
                        Richese.SEAT,
                        Text.of("cache.ask-unsold", card),
                        () -> List.of(Action.of("take-card"), Action.of("remove-card")))
                .filter(answer -> answer.type().equals("take-card"))
                .isPresent();
        game.moveUnder(card, ON_OFFER, takes ? Cards.hand(Richese.SEAT) : Cards.REMOVED);
        if (takes) Cache.circulate(game, List.of(card));
        else Cache.withdraw(game, card);
        game.tell(takes ? "cache.taken" : "cache.removed", card);
    }
}
