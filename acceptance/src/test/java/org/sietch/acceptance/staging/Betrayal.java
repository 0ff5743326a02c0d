package org.sietch.acceptance.staging;

import org.sietch.api.turn.Phases;

/** Each way into a Richese Betrayal window. The Guild holds the Richese card, and the Fremen hold another. */
public enum Betrayal {
    CACHE_PURCHASE("purchase", "cache"),
    CACHE_SALE("sale", "cache"),
    BLACK_MARKET("sale", "blackMarket"),
    NORMAL("purchase", "normal"),
    /** The face-down lot is a Richese card, so the blind veto hits. */
    NORMAL_HIT("purchase", "normal"),
    KARAMA("purchase", "karama"),
    KARAMA_HIT("purchase", "karama"),
    SPECIAL_KARAMA("purchase", "specialKarama");

    public static final String USE = "richeseBetrayalUse";
    public static final String PASS = "richeseBetrayalPass";

    public static final String RICHESE = "richese";
    public static final String BUYER = "choam";
    public static final String HOLDER = "guild";
    public static final String BYSTANDER = "fremen";

    /** The winning bid of every auction. */
    public static final int PRICE = 6;

    public final String kind;
    public final String source;

    Betrayal(String kind, String source) {
        this.kind = kind;
        this.source = source;
    }

    public Opening opening() {
        Opening opening = Opening.of("richese-betrayal", Phases.BIDDING, RICHESE, BUYER, HOLDER, BYSTANDER)
                .nexusCard(HOLDER, "richese")
                .nexusCard(BYSTANDER, "moritani")
                .topOfDeck(this == NORMAL_HIT || this == KARAMA_HIT ? "distrans" : "lasgun");
        return switch (this) {
            case BLACK_MARKET -> opening.hand(RICHESE, "baliset");
            case KARAMA, KARAMA_HIT, SPECIAL_KARAMA -> opening.hand(RICHESE, "karama");
            case CACHE_PURCHASE, CACHE_SALE, NORMAL, NORMAL_HIT -> opening;
        };
    }

    /** Plays from the opening until the window is open. */
    public StagedRoom reach(StagedRoom room) {
        StagedRoom declared = switch (this) {
            case CACHE_PURCHASE -> seal(cacheLot(room), RICHESE);
            case CACHE_SALE -> seal(cacheLot(room), BUYER);
            case BLACK_MARKET -> seal(room.play(RICHESE, "black-market", "'card':'baliset','method':'silent'"), BUYER);
            case NORMAL, NORMAL_HIT -> normalLot(room).play(RICHESE, "bid", "'amount':" + PRICE);
            case KARAMA, KARAMA_HIT -> normalLot(room).play(RICHESE, "buy-with-karama", "");
            case SPECIAL_KARAMA -> room.play(RICHESE, "buy-from-cache", "'card':'distrans'");
        };
        return declared.passUntil(() -> room.offers(HOLDER, USE));
    }

    private static StagedRoom cacheLot(StagedRoom room) {
        return room.play(RICHESE, "announce-cache-lot", "'timing':'first'")
                .play(RICHESE, "offer-cache-card", "'card':'distrans','method':'silent'");
    }

    private static StagedRoom normalLot(StagedRoom room) {
        return room.play(RICHESE, "announce-cache-lot", "'timing':'last'");
    }

    private static StagedRoom seal(StagedRoom room, String winner) {
        room.play(winner, "sealed-bid", "'amount':" + PRICE);
        for (String faction : room.factions()) {
            if (!faction.equals(winner) && room.offers(faction, "sealed-bid"))
                room.play(faction, "sealed-bid", "'amount':0");
        }
        return room;
    }
}
