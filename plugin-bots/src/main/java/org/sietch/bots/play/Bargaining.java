package org.sietch.bots.play;

import java.util.List;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Plan;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Suggestion;
import org.sietch.bots.judgement.Mind;
import org.sietch.bots.level.Skill;
import org.sietch.bots.level.Weight;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;

/**
 * Answers to offers. A bot buys a secret that it can use, since the server delivers it. It turns down terms in words
 * at any price, since it could not keep them.
 */
final class Bargaining {
    /** The places of the offerer, the subject and the price among the arguments of a deal's text. */
    private static final int OFFERER = 0;

    private static final int SUBJECT = 2;
    private static final int PRICE = 4;

    /** Less than one spice, so that it takes any secret as a gift. */
    private static final double CURIOSITY = 0.1;

    private Bargaining() {}

    static List<Advice> advice() {
        return List.of(
                Tips.on("accept-deal", (mind, form) -> Suggestion.bestOption(form, deal -> worth(mind, deal.label()))),
                // It says no at once, and keeps nobody waiting.
                Advice.worth(
                        "drop-deal-offer", counsel -> counsel.table().setup().isBot(counsel.seat()) ? 0.001 : 0));
    }

    private static double worth(Mind mind, Text deal) {
        Text subject = deal.args().get(SUBJECT);
        if (!subject.id().equals("deal.shows") || !subject.kind().equals(Text.TEMPLATE)) return -1;
        Seat seller = new Seat(deal.args().get(OFFERER).id());
        String whereabouts = subject.args().get(0).args().get(0).id();
        int price = Integer.parseInt(deal.args().get(PRICE).id());
        return CURIOSITY
                + use(mind, seller, whereabouts)
                - price * Math.max(0.5, mind.spiceWorth(mind.spice(mind.seat())));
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

    /** Otherwise a seller could show the same card until the purse was empty. */
    private static boolean hasBought(Mind mind, Seat seller) {
        return mind.chronicle().stream()
                .anyMatch(line -> line.turn() == mind.table().turn()
                        && line.text().id().startsWith("secret.shown")
                        && line.text().args().get(0).id().equals(seller.id()));
    }
}
