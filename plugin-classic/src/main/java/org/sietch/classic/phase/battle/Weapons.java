package org.sietch.classic.phase.battle;

import java.util.ArrayList;
import java.util.List;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Side;
import org.sietch.api.content.Card;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;

/** Whom the weapons of a battle kill (BATTLE-21, BATTLE-23), by their attacks and their traits. */
final class Weapons implements Feature {
    static final String USE = "use-weapon";
    private static final Fact<Boolean> GAS_RELEASED = Fact.flag("gas-released", Battles.LIFETIME);

    @Override
    public void declare(Rules rules) {
        rules.rule("weapons")
                .modify(
                        Battles.WEAPON,
                        Stage.BASE,
                        (table, side, none) -> Plan.of(table, side).lineup().arms(table))
                .modify(
                        Battles.DEFENSE,
                        Stage.BASE,
                        (table, side, none) -> Plan.of(table, side).lineup().armour(table))
                .extend(
                        Battles.WARDS,
                        Stage.BASE,
                        (table, side) -> table.query(Battles.DEFENSE, side)
                                .map(Card::asDefense)
                                .orElse(List.of()))
                .modify(
                        Battles.SLAIN,
                        Stage.BASE,
                        (table, side, none) -> struck(table, side)
                                || (barrage(table, side.battle()) && !guardedBy(table, side, Card.SHIELD))
                                || (gas(table, side.battle()) && !guardedBy(table, side, Card.ANTIDOTE)))
                .modify(
                        Battles.TOTAL,
                        Battles.Term.SUPPRESS,
                        (table, side, total) ->
                                barrage(table, side.battle()) ? table.query(Battles.DIALED, side) : total)
                .on(
                        Battles.REVEALED,
                        Battles.Revelation.LAST_CHOICES,
                        (game, battle) -> Battles.strikingWith(game, battle, weapon -> weapon.has(Card.GAS))
                                .forEach(side -> offerGas(game, side)));
    }

    static boolean explode(Table table, Battle battle) {
        return strikes(table, battle, Card.LASGUN)
                && Few.from(battle.sides()).anyMatch(side -> guardedBy(table, side, Card.SHIELD));
    }

    static boolean barrage(Table table, Battle battle) {
        return strikes(table, battle, Card.BARRAGE);
    }

    /** The weapons that kill a side's leader. */
    static List<Card> fatal(Table table, Side side) {
        List<Card> weapons = new ArrayList<>();
        for (Side striker : side.battle().sides()) {
            table.query(Battles.WEAPON, striker)
                    .filter(weapon -> (!striker.equals(side) && struck(table, side))
                            || (weapon.has(Card.BARRAGE) && !guardedBy(table, side, Card.SHIELD))
                            || (released(table, striker.seat(), weapon) && !guardedBy(table, side, Card.ANTIDOTE)))
                    .ifPresent(weapons::add);
        }
        return weapons;
    }

    /** Whether a seat used this card as gas, which spends it. */
    static boolean released(Table table, Seat seat, Card card) {
        return card.has(Card.GAS) && table.is(GAS_RELEASED.about(seat));
    }

    private static boolean gas(Table table, Battle battle) {
        return Few.from(battle.seats()).anyMatch(seat -> table.is(GAS_RELEASED.about(seat)));
    }

    private static void offerGas(Game game, Side side) {
        Card weapon = game.query(Battles.WEAPON, side).orElseThrow();
        boolean used = !game.ask(
                        side.seat(), Text.of("battle.ask-use", weapon), () -> Action.orPass(List.of(Action.of(USE))))
                .passed();
        game.set((used ? GAS_RELEASED : Battles.WEAPON_UNUSED).about(side), true);
        game.tell(used ? "battle.weapon-used" : "battle.weapon-unused", side, weapon);
    }

    private static boolean struck(Table table, Side side) {
        return table.query(Battles.WEAPON, side.opponent())
                .filter(weapon -> weapon.has(Card.LASGUN)
                        || !table.query(Battles.WARDS, side).containsAll(weapon.asWeapon()))
                .isPresent();
    }

    private static boolean strikes(Table table, Battle battle, String trait) {
        for (Side side : battle.sides()) {
            if (table.query(Battles.WEAPON, side)
                    .filter(weapon -> weapon.has(trait))
                    .isPresent()) return true;
        }
        return false;
    }

    private static boolean guardedBy(Table table, Side side, String trait) {
        return table.query(Battles.DEFENSE, side)
                .filter(defense -> defense.has(trait))
                .isPresent();
    }
}
