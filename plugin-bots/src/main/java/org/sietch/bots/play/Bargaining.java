package org.sietch.bots.play;

import java.util.List;
import java.util.Optional;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Plan;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.cards.Cards;
import org.sietch.api.turn.Phases;
import org.sietch.bots.judgement.Mind;
import org.sietch.bots.judgement.Standing;
import org.sietch.bots.level.Skill;
import org.sietch.bots.level.Weight;
import org.sietch.bots.memory.Recent;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.prompt.Draft;

/**
 * Offers, and answers to them. A bot buys a secret that it can use, since the server delivers it. It turns down terms in words
 * at any price, since it could not keep them.
 */
final class Bargaining {
    /** The places of the offerer, the subject and the price among the arguments of a deal's text. */
    private static final int OFFERER = 0;

    private static final int SUBJECT = 2;
    private static final int PRICE = 4;

    /** Less than one spice, so that it takes any secret as a gift. */
    private static final double CURIOSITY = 0.1;

    /** Just above nothing, so that it says no at once and keeps nobody waiting. */
    private static final double REFUSAL = 0.001;

    /** What a bot asks for a look at the card on auction. */
    private static final int PRICE_OF_A_LOOK = 1;

    /** A seat with less could not pay for the look and then the card. */
    private static final int LEAST_PURSE = 5;

    /** What a buyer wants to have left above the standing bid. */
    private static final int LEAST_BID = 2;

    private Bargaining() {}

    /** For a level that makes offers of its own. */
    static List<Advice> offers() {
        return List.of(Tips.on("sell-secret", Bargaining::sellLook).onlyIn(Phases.BIDDING));
    }

    static List<Advice> advice() {
        return List.of(
                Tips.on("accept-deal", (mind, form) -> Suggestion.bestOption(form, deal -> worth(mind, deal.label()))),
                Tips.on(
                        "drop-deal-offer",
                        (mind, form) -> mind.table().setup().isBot(mind.seat())
                                ? Suggestion.bestOption(form, deal -> isOwnAndLive(mind, deal.label()) ? 0 : REFUSAL)
                                : Optional.empty()));
    }

    /**
     * Once a turn, a seat that has seen the card on auction and has little use for it offers a look to the richest rival
     * with room. It would not tell of a card that it means to buy.
     */
    private static Optional<Suggestion> sellLook(Mind mind, Draft form) {
        Table table = mind.table();
        Piece card = table.get(Auctions.LOT_CARD).orElse(null);
        if (card == null || Auctions.of(table).isFaceUp(table)) return Optional.empty();
        if (Cards.hasRoom(table, mind.seat()) && mind.cardWorth(card) > mind.weight(Weight.UNSEEN_CARD))
            return Optional.empty();
        return Few.from(table.seats())
                .filter(seat -> !Standing.isFriend(mind, seat) && Cards.hasRoom(table, seat))
                .best(mind::spice)
                .filter(buyer -> mind.spice(buyer) >= LEAST_PURSE && !Recent.hasOffered(mind.chronicle(), mind.seat()))
                .flatMap(buyer -> Filling.attempt(form, buyer.id()))
                .flatMap(draft -> Filling.attempt(draft, "lot/" + card.id()))
                .flatMap(draft -> Filling.attempt(draft, PRICE_OF_A_LOOK))
                .map(draft -> new Suggestion(draft, 2));
    }

    /** Its own offer of a look stands for as long as that card is on auction. */
    private static boolean isOwnAndLive(Mind mind, Text deal) {
        return deal.args().get(OFFERER).id().equals(mind.seat().id())
                && whereabouts(deal)
                        .filter(where -> isOnAuction(mind.table(), where))
                        .isPresent();
    }

    /** Where the secret lies, if the deal is for one. */
    private static Optional<Text> whereabouts(Text deal) {
        Text subject = deal.args().get(SUBJECT);
        boolean secret = subject.id().equals("deal.shows") && subject.kind().equals(Text.TEMPLATE);
        return secret ? Optional.of(subject.args().get(0).args().get(0)) : Optional.empty();
    }

    private static boolean isOnAuction(Table table, Text whereabouts) {
        return whereabouts.id().equals("secret.lot")
                && table.get(Auctions.LOT)
                        .filter(lot -> whereabouts.args().contains(lot.title()))
                        .isPresent();
    }

    private static double worth(Mind mind, Text deal) {
        Text where = whereabouts(deal).orElse(null);
        if (where == null) return -1;
        Seat seller = new Seat(deal.args().get(OFFERER).id());
        int price = Integer.parseInt(deal.args().get(PRICE).id());
        double use = isOnAuction(mind.table(), where) ? useOfLook(mind, seller, price) : use(mind, seller, where.id());
        return CURIOSITY + use - price * Math.max(0.5, mind.spiceWorth(mind.spice(mind.seat())));
    }

    /** A look matters to a seat that could still bid for that card after paying. */
    private static double useOfLook(Mind mind, Seat seller, int price) {
        Table table = mind.table();
        boolean bidder = Cards.hasRoom(table, mind.seat())
                && mind.spice(mind.seat()) - price >= Auctions.minimum(table) + LEAST_BID;
        boolean wanted = bidder && mind.has(Skill.COUNTING) && mind.lot().isEmpty() && !hasBought(mind, seller);
        return wanted ? mind.weight(Weight.LOOK) : 0;
    }

    /** A seller's own card or traitor matters in a battle against it, to a level that remembers what it is shown. */
    private static double use(Mind mind, Seat seller, String whereabouts) {
        Table table = mind.table();
        boolean facing = Battle.sideOf(table, mind.seat())
                .filter(side -> side.opponent().seat().equals(seller)
                        && table.get(Plan.SEALED.about(side)).isEmpty())
                .isPresent();
        if (!facing || !mind.has(Skill.COUNTING) || hasBought(mind, seller)) return 0;
        // The seller picks the card, so one from its hand tells little.
        double share = switch (whereabouts) {
            case "secret.traitor" -> 0.12;
            case "secret.hand" -> 0.06;
            default -> 0;
        };
        return share * Math.min(mind.battleStake(), 2 * mind.weight(Weight.STAKE));
    }

    /** Otherwise a seller could show cards until the purse was empty. */
    private static boolean hasBought(Mind mind, Seat seller) {
        return Few.from(mind.chronicle())
                .anyMatch(line -> line.turn() == mind.table().turn()
                        && line.text().id().startsWith("secret.shown")
                        && line.text().args().get(0).id().equals(seller.id()));
    }
}
