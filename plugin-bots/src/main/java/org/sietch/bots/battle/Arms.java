package org.sietch.bots.battle;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sietch.api.content.Card;

/**
 * What matters about a lineup. Kinds of attack are bits.
 *
 * @param leader the strength that is lost, and paid for, if its leader dies
 * @param halves what its leaders add to the total
 */
record Arms(int leader, int halves, int attacks, int stops, boolean lasgun, boolean shield) {
    static final Arms NONE = new Arms(0, 0, 0, 0, false, false);

    /** Leaders with what one card does as a weapon, and another as a defense. */
    static Arms joined(int leader, int companion, Arms weapon, Arms defense) {
        return new Arms(leader, 2 * (leader + companion), weapon.attacks, defense.stops, weapon.lasgun, defense.shield);
    }

    static Arms of(int leader, int companion, @Nullable Card weapon, @Nullable Card defense) {
        return new Arms(
                leader,
                2 * (leader + companion),
                weapon == null ? 0 : bits(weapon.asWeapon()),
                defense == null ? 0 : bits(defense.asDefense()),
                weapon != null && weapon.has(Card.LASGUN),
                defense != null && defense.has(Card.SHIELD));
    }

    boolean kills(Arms other) {
        return lasgun || (attacks & ~other.stops) != 0;
    }

    boolean explodesWith(Arms other) {
        return (lasgun || other.lasgun) && (shield || other.shield);
    }

    /** The two printed kinds have a bit each, and a bundle's own kinds share the rest. */
    private static int bits(List<String> kinds) {
        int bits = 0;
        for (String kind : kinds) {
            if (kind.equals(Card.PROJECTILE)) bits |= 1;
            else if (kind.equals(Card.POISON)) bits |= 2;
            else bits |= 4 << Math.floorMod(kind.hashCode(), 29);
        }
        return bits;
    }
}
