package org.sietch.variants.skills;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Side;
import org.sietch.api.content.ForceKind;
import org.sietch.api.forces.Forces;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Allocation;
import org.sietch.kernel.prompt.Choice;

/** Saves some of a winner's losses (SKILL-34, SKILL-35). */
final class SukGraduate implements Feature {
    static final String SAVE = "save-forces";
    private static final int SENT_HOME_BY_LEADER = 2;

    @Override
    public void declare(Rules rules) {
        Power power = Skill.SUK_GRADUATE.declare(rules, "SKILL-34");
        power.on(Battles.LOSSES_DUE, (game, casualties) -> {
            Side side = casualties.side();
            boolean leads = Skill.SUK_GRADUATE.leads(game, side);
            if (!leads && !Skill.SUK_GRADUATE.standsFor(game, side.seat())) return;
            Map<ForceKind, Integer> staying = save(game, casualties, leads ? 1 : 0, "suk.ask-stay");
            if (!staying.isEmpty())
                game.invoke(power, side.seat(), Text.of("suk.stays", side, Forces.describe(staying)));
            Map<ForceKind, Integer> leaving = save(game, casualties, leads ? SENT_HOME_BY_LEADER : 1, "suk.ask-leave");
            if (leaving.isEmpty()) return;
            game.invoke(power, side.seat(), Text.of("suk.leaves", side, Forces.describe(leaving)));
            Forces.of(game).recall(game, Battles.of(game).locate(game, side, leaving));
        });
    }

    /** Takes up to so many of the seat's own forces out of the losses. */
    private static Map<ForceKind, Integer> save(Game game, Battles.Casualties casualties, int most, String question) {
        Seat seat = casualties.side().seat();
        Map<ForceKind, Integer> own = new LinkedHashMap<>(casualties.forces());
        own.keySet().removeIf(kind -> !kind.owner().equals(seat));
        int count = Math.min(most, Forces.total(own));
        if (count == 0) return Map.of();
        Allocation<ForceKind> choice = Choice.allocation(own.keySet(), kind -> own.getOrDefault(kind, 0), count, count);
        Map<ForceKind, Integer> saved = choice.slots().size() == 1 || count == Forces.total(own)
                ? choice.read(Forces.TROOPS.name(), choice.fill(count))
                : game.ask(
                                seat,
                                Text.of(question, count),
                                () -> List.of(Action.of(SAVE).field(Forces.TROOPS, soFar -> choice)))
                        .get(Forces.TROOPS);
        saved.forEach((kind, number) -> casualties.forces().merge(kind, -number, Integer::sum));
        return saved;
    }
}
