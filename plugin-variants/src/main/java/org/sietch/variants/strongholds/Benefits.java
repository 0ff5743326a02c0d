package org.sietch.variants.strongholds;

import java.util.List;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Result;
import org.sietch.api.battle.Side;
import org.sietch.api.content.Card;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Few;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;

/** What the cards of the five printed strongholds do in battle (HOLD-6 to HOLD-11). */
final class Benefits implements Feature {
    private static final int SUBSIDY = 2;
    private static final int PER_WORTHLESS_CARD = 2;

    @Override
    public void declare(Rules rules) {
        StrongholdCard.ARRAKEEN
                .declare(rules, "HOLD-6")
                .modify(
                        Battles.SUBSIDY,
                        (table, side, subsidy) ->
                                StrongholdCard.ARRAKEEN.serves(table, side) ? subsidy + SUBSIDY : subsidy);
        StrongholdCard.CARTHAG
                .declare(rules, "HOLD-7")
                .extend(Battles.WARDS, (table, side) -> snoops(table, side) ? List.of(Card.POISON) : List.of());
        StrongholdCard.HABBANYA_SIETCH
                .declare(rules, "HOLD-9")
                .modify(
                        Battles.WINS_TIES,
                        Stage.OVERRIDE,
                        (table, side, wins) -> StrongholdCard.HABBANYA_SIETCH.serves(table, side)
                                || (wins && !StrongholdCard.HABBANYA_SIETCH.serves(table, side.opponent())));
        pays(
                rules,
                StrongholdCard.SIETCH_TABR,
                "HOLD-10",
                (table, result, side) ->
                        side.seat().equals(result.winner()) ? table.query(Battles.DIALED, side.opponent()) / 2 : 0);
        pays(
                rules,
                StrongholdCard.TUEKS_SIETCH,
                "HOLD-11",
                (table, result, side) -> result.byTraitor() && result.winner() == null
                        ? 0
                        : PER_WORTHLESS_CARD * worthless(table, side));
    }

    @FunctionalInterface
    private interface Reward {
        int of(Table table, Result result, Side side);
    }

    private static void pays(Rules rules, StrongholdCard card, String rule, Reward reward) {
        Power power = card.declare(rules, rule);
        power.on(Battles.CONCLUDED, Battles.Aftermath.REWARDS, (game, result) -> {
            for (Side side : result.battle().sides()) {
                int spice = card.serves(game, side) ? reward.of(game, result, side) : 0;
                if (spice > 0 && game.invoke(power, side.seat(), Text.of("stronghold-card.pays", side, spice, card)))
                    Spice.grant(game, side.seat(), spice);
            }
        });
    }

    private static boolean snoops(Table table, Side side) {
        return StrongholdCard.CARTHAG.serves(table, side)
                && Plan.of(table, side)
                        .lineup()
                        .armour(table)
                        .filter(defense -> !defense.asDefense().contains(Card.POISON))
                        .isPresent()
                && table.query(Battles.WEAPON, side)
                        .filter(weapon -> weapon.strikesWith(Card.POISON))
                        .isEmpty();
    }

    private static int worthless(Table table, Side side) {
        return Few.from(Plan.of(table, side).lineup().cards())
                .filter(card -> Card.of(table, card).worthless())
                .size();
    }
}
