package org.sietch.variants.skills;

import java.util.function.BiPredicate;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Side;
import org.sietch.api.content.Card;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;

/** The five skills that reward a kind of card in the plan (SKILL-15, SKILL-16). */
final class Disciplines implements Feature {
    private static final int STANDING = 1;
    private static final int LEADING = 3;

    @Override
    public void declare(Rules rules) {
        reward(
                rules,
                Skill.WARMASTER,
                (table, side) -> Plan.of(table, side).lineup().has(table, Card::worthless));
        reward(rules, Skill.MASTER_OF_ASSASSINS, (table, side) -> strikes(table, side, Card.POISON));
        reward(rules, Skill.SWORDMASTER_OF_GINAZ, (table, side) -> strikes(table, side, Card.PROJECTILE));
        reward(rules, Skill.KILLER_MEDIC, (table, side) -> guards(table, side, Card.POISON));
        reward(rules, Skill.PRANA_BINDU_ADEPT, (table, side) -> guards(table, side, Card.PROJECTILE));
    }

    private static void reward(Rules rules, Skill skill, BiPredicate<Table, Side> played) {
        skill.declare(rules, "SKILL-15").modify(Battles.TOTAL, Battles.Term.BONUS, (table, side, total) -> {
            int bonus = skill.leads(table, side) ? LEADING : skill.standsFor(table, side.seat()) ? STANDING : 0;
            boolean earned = bonus > 0
                    && Plan.of(table, side).lineup().disc(table).isPresent()
                    && !table.query(Battles.SLAIN, side)
                    && played.test(table, side);
            return earned ? total + 2 * bonus : total;
        });
    }

    private static boolean strikes(Table table, Side side, String attack) {
        return !table.is(Battles.WEAPON_UNUSED.about(side))
                && table.query(Battles.WEAPON, side)
                        .filter(weapon -> weapon.strikesWith(attack))
                        .isPresent();
    }

    private static boolean guards(Table table, Side side, String attack) {
        return table.query(Battles.DEFENSE, side)
                .filter(defense -> defense.asDefense().contains(attack))
                .isPresent();
    }
}
