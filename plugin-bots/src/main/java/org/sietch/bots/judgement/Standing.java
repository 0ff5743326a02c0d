package org.sietch.bots.judgement;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Side;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.board.Location;
import org.sietch.api.bots.Counsel;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.bots.level.Skill;
import org.sietch.bots.level.Weight;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;

/** What is at stake, and for whom. */
public final class Standing {
    private Standing() {}

    public static boolean isFriend(Counsel counsel, Seat other) {
        return other.equals(counsel.seat()) || Alliances.allied(counsel.table(), counsel.seat(), other);
    }

    /** What holding the territory is worth to a side. */
    public static double stake(Mind mind, Side side) {
        Table table = mind.table();
        Optional<Homeworld> world = Homeworld.at(table, side.territory());
        if (world.isPresent())
            return Worlds.prize(world.get()) + (world.get().faction().equals(side.seat()) ? Worlds.HOME : 0);
        Land land = Board.of(table).land(side.territory());
        if (land.stronghold()) return mind.weight(isDecisive(mind, side) ? Weight.DECISIVE_STAKE : Weight.STAKE);
        double spice = 0;
        for (Location at : land.locations()) spice += Spice.at(table, at);
        return 1 + 0.7 * spice;
    }

    /** Whether a side needs this stronghold to win the game now. */
    public static boolean isDecisive(Mind mind, Side side) {
        return mind.has(isFriend(mind, side.seat()) ? Skill.RACE : Skill.BLOCKING)
                && mind.survey().site(side.territory()).land.stronghold()
                && mind.survey().lacking(side.seat()) <= 0;
    }

    /** What the seat has riding on the battle under way, be it its own or not. */
    static double interestInBattle(Mind mind) {
        double interest = 0;
        for (Side side : mind.table().get(Battle.CURRENT).map(Battle::sides).orElse(List.of())) {
            if (isFriend(mind, side.seat())) interest += stake(mind, side);
            else if (isDecisive(mind, side)) interest += mind.weight(Weight.DECISIVE_DENIAL);
        }
        return interest;
    }

    /** What the bot gains if every force in some locations dies. Its own side's losses weigh more than a rival's. */
    public static double ifDestroyed(Counsel counsel, Predicate<Location> where) {
        double gain = 0;
        for (Seat seat : counsel.table().seats()) {
            double each = isFriend(counsel, seat) ? -1.5 : 0.7;
            for (Stack stack : counsel.table().query(Forces.STACKS, seat)) {
                if (where.test(stack.at())) gain += each * stack.count();
            }
        }
        return gain;
    }
}
