package org.sietch.classic.faction.harkonnen;

import org.sietch.api.battle.Battles;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;

/** Harkonnen may call a traitor in its ally's battle (HAR-5, HAR-6). */
public final class TraitorsForAlly implements Feature {
    @Override
    public void declare(Rules rules) {
        Power power = rules.power("harkonnen.traitor-for-ally", "HAR-5").cancellable();
        Seat harkonnen = power.holder();
        power.influence(
                        Battles.BACKERS,
                        (table, side, backers) -> Alliances.allied(table, harkonnen, side.seat())
                                ? Few.from(backers).with(harkonnen)
                                : backers)
                .guard(
                        Battles.CALL,
                        (game, call) -> !call.caller().equals(harkonnen)
                                || call.side().seat().equals(harkonnen)
                                || game.invoke(power, call.side().seat(), Text.of("harkonnen.calls-for", call.side())));
    }
}
