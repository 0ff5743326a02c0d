package org.sietch.ecaz.leader;

import java.util.List;
import org.sietch.api.battle.Battle;
import org.sietch.api.forces.DukeVidal;
import org.sietch.api.forces.Leaders;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.api.turn.Alliances;
import org.sietch.ecaz.Ecaz;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;

/** Who else can get Duke Vidal: Ecaz by its Nexus card (NCARD-38), and the occupier of its world (WORLD-46). */
public final class Duke implements Feature {
    /** The power by which another bundle's faction takes him. */
    private static final String RIVAL_CLAIM = "moritani.duke";

    /**
     * Who has him for as long as an occupation lasts.
     *
     * @param asked whether the occupier has had the choice of giving him to its ally
     */
    public record Keeper(Seat occupier, Seat seat, boolean asked) {}

    private static final Fact<Keeper> KEEPER = Fact.of("duke-keeper", Keeper.class, Lifetime.GAME);

    @Override
    public void declare(Rules rules) {
        NexusEffect cunning =
                NexusEffect.declare(rules, Ecaz.SEAT.id(), NexusCards.Panel.CUNNING, "call-duke", "NCARD-38");
        cunning.power()
                .offer(
                        Game.AT_REST,
                        (game, seat, phase) ->
                                cunning.option(game, seat, () -> !occupied(game), action -> action, answer -> {
                                    DukeVidal.hand(game, seat, DukeVidal.Term.THIS_TURN);
                                    game.seats().forEach(rival -> game.cancel(RIVAL_CLAIM, rival, Lifetime.TURN));
                                }));
        Power power = rules.openPower("ecaz.occupiers-duke", "WORLD-46").onlyIf(Homeworld::inPlay);
        power.on(Game.SETTLE, Stage.OVERRIDE, (game, phase) -> {
                    // He may be in a plan.
                    if (game.get(Battle.CURRENT).isEmpty()) follow(game, power);
                })
                .on(
                        Game.INTERRUPT,
                        (game, phase) -> game.get(KEEPER)
                                .filter(keeper -> !keeper.asked())
                                .ifPresent(keeper -> offerToAlly(game, keeper.occupier())))
                .extend(Power.BARRED, (table, seat) -> occupied(table) ? List.of(RIVAL_CLAIM) : List.of())
                .modify(
                        Leaders.REVIVER,
                        (table, leader, usual) -> leader.equals(DukeVidal.LEADER)
                                ? table.get(KEEPER).map(Keeper::seat).or(() -> usual)
                                : usual);
    }

    /** Whether Ecaz may take him by its Ambassador. */
    public static boolean withinReach(Table table) {
        return DukeVidal.takeable(table) && !occupied(table);
    }

    private static boolean occupied(Table table) {
        return Homeworld.occupier(table, Ecaz.SEAT).isPresent();
    }

    private static void follow(Game game, Power power) {
        Seat occupier = Homeworld.occupier(game, Ecaz.SEAT).orElse(null);
        Keeper keeper = game.get(KEEPER).orElse(null);
        if (occupier == null) {
            if (keeper == null) return;
            game.clear(KEEPER);
            if (DukeVidal.takeable(game)) DukeVidal.setAside(game);
        } else if (keeper == null
                || !keeper.occupier().equals(occupier)
                || !Alliances.side(game, occupier).contains(keeper.seat())) {
            game.invoke(power, occupier, Text.of("duke.follows-occupier", occupier));
            entrust(
                    game,
                    new Keeper(
                            occupier, occupier, Alliances.allyOf(game, occupier).isEmpty()));
        } else if (Leaders.isAside(game, DukeVidal.LEADER)) {
            entrust(game, keeper);
        }
    }

    private static void offerToAlly(Game game, Seat occupier) {
        Seat ally = Alliances.allyOf(game, occupier).orElse(occupier);
        boolean keeps = ally.equals(occupier)
                || game.ask(
                                occupier,
                                Text.of("duke.ask-give", ally),
                                () -> Action.orPass(List.of(Action.of("lend-duke"))))
                        .passed();
        entrust(game, new Keeper(occupier, keeps ? occupier : ally, true));
    }

    private static void entrust(Game game, Keeper keeper) {
        game.set(KEEPER, keeper);
        if (!Leaders.isDead(game, DukeVidal.LEADER)) DukeVidal.hand(game, keeper.seat(), DukeVidal.Term.KEPT);
    }
}
