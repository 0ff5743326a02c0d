package org.sietch.richese.card;

import java.util.List;
import java.util.Map;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Side;
import org.sietch.api.content.Card;
import org.sietch.api.content.ForceKind;
import org.sietch.api.forces.Forces;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;

/** The side with more undialed forces wins, and both leaders may die (RCARD-36 to RCARD-39). */
public final class StoneBurner implements Feature {
    private static final String ID = "stone-burner";
    private static final Fact<Boolean> KILLS = Fact.flag("stone-burner-kills", Battles.LIFETIME);

    @Override
    public void declare(Rules rules) {
        Power power = rules.openPower("card.stone-burner", "RCARD-36");
        power.on(
                Battles.REVEALED,
                Battles.Revelation.WEAPON_CHOICES,
                (game, battle) -> Battles.strikingWith(game, battle, StoneBurner::burns)
                        .forEach(side -> choose(game, power, side)));
        power.modify(Battles.SLAIN, (table, side, slain) -> slain || table.is(KILLS))
                .modify(
                        Battles.ALLOCATIONS,
                        (table, side, allocations) -> inPlay(table, side) ? fewestPieces(allocations) : allocations)
                .modify(
                        Battles.TOTAL,
                        Battles.Term.MEASURE,
                        (table, side, total) -> inPlay(table, side) ? 2 * undialed(table, side) : total);
    }

    private static void choose(Game game, Power power, Side side) {
        Answer answer = game.ask(
                side.seat(),
                Text.of("stone-burner.ask"),
                () -> List.of(
                        Action.of("kill-leaders").creditedTo(power),
                        Action.of("spare-leaders").creditedTo(power)));
        boolean kills = answer.type().equals("kill-leaders");
        if (kills) game.set(KILLS, true);
        game.tell(kills ? "stone-burner.kills" : "stone-burner.spares", side);
    }

    private static int undialed(Table table, Side side) {
        return Forces.total(table.query(Battles.POOL, side))
                - Forces.total(table.query(Battles.ALLOCATIONS, side).get(0));
    }

    private static List<Map<ForceKind, Integer>> fewestPieces(List<Map<ForceKind, Integer>> allocations) {
        int fewest = allocations.stream().mapToInt(Forces::total).min().orElseThrow();
        return Few.from(allocations).filter(allocation -> Forces.total(allocation) == fewest);
    }

    private static boolean inPlay(Table table, Side side) {
        return !Battles.strikingWith(table, side.battle(), StoneBurner::burns).isEmpty();
    }

    private static boolean burns(Card weapon) {
        return weapon.countsAs(ID);
    }
}
