package org.sietch.choam.weapon;

import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.content.Card;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;

/** Kills every unshielded leader, and leaves the battle to the dials (CCARD-8, CCARD-9). */
public final class ArtilleryStrike implements Feature {
    private static final String ID = "artillery-strike";

    @Override
    public void declare(Rules rules) {
        rules.openPower("card.artillery-strike", "CCARD-8")
                .modify(
                        Battles.SLAIN,
                        (table, side, slain) -> slain
                                || (falls(table, side.battle())
                                        && !Plan.of(table, side).lineup().has(table, card -> card.has(Card.SHIELD))))
                .modify(
                        Battles.TOTAL,
                        Battles.Term.SUPPRESS,
                        (table, side, total) -> falls(table, side.battle())
                                ? Plan.of(table, side).dial().halves()
                                : total)
                .modify(Battles.PAYS_BOUNTY, (table, battle, pays) -> pays && !falls(table, battle));
    }

    private static boolean falls(Table table, Battle battle) {
        return !Battles.strikingWith(table, battle, ID).isEmpty();
    }
}
