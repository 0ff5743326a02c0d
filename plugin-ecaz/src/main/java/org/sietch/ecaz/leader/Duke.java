package org.sietch.ecaz.leader;

import java.util.List;
import org.sietch.api.battle.Battle;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Hirelings;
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
    private static final String ID = "duke-vidal";

    /** The seat that has called him with its Nexus card this turn. */
    private static final Fact<Seat> CALLER = Fact.of("duke-caller", Seat.class, Lifetime.TURN);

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
                        (game, seat, turn) ->
                                cunning.option(game, seat, () -> !occupied(game), action -> action, answer -> {
                                    hand(game, seat, Hirelings.Term.THIS_TURN);
                                    game.set(CALLER, seat);
                                }));
        rules.rule("duke-claims")
                .modify(
                        Hirelings.MAY_CLAIM,
                        (table, claim, may) -> may
                                && (!claim.piece().id().equals(ID)
                                        || (!occupied(table)
                                                && table.get(CALLER)
                                                        .orElse(claim.seat())
                                                        .equals(claim.seat()))));
        Power power = rules.openPower("ecaz.occupiers-duke", "WORLD-46").onlyIf(Homeworld::inPlay);
        power.on(Game.SETTLE, Stage.OVERRIDE, (game, turn) -> {
                    // He may be in a plan.
                    if (game.get(Battle.CURRENT).isEmpty()) follow(game, power);
                })
                .on(
                        Game.INTERRUPT,
                        (game, turn) -> game.get(KEEPER)
                                .filter(keeper -> !keeper.asked())
                                .ifPresent(keeper -> offerToAlly(game, keeper.occupier())))
                .modify(
                        Leaders.REVIVER,
                        (table, leader, usual) -> leader.id().equals(ID)
                                ? table.get(KEEPER).map(Keeper::seat).or(() -> usual)
                                : usual);
    }

    public static Leader leader(Table table) {
        return table.lookup(Leader.ALL, ID);
    }

    /** Whether Ecaz may take him by its Ambassador. */
    public static boolean withinReach(Table table) {
        return Hirelings.claimable(table, leader(table), Ecaz.SEAT);
    }

    public static void hand(Game game, Seat seat, Hirelings.Term term) {
        Hirelings.of(game).hand(game, leader(game), seat, term);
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
            if (game.query(Leaders.EMPLOYER, leader(game)).isPresent())
                Leaders.of(game).release(game, leader(game));
        } else if (keeper == null
                || !keeper.occupier().equals(occupier)
                || !Alliances.side(game, occupier).contains(keeper.seat())) {
            game.invoke(power, occupier, Text.of("duke.follows-occupier", occupier));
            entrust(
                    game,
                    new Keeper(
                            occupier, occupier, Alliances.allyOf(game, occupier).isEmpty()));
        } else if (Leaders.isAside(game, leader(game))) {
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
        if (!Leaders.isDead(game, leader(game))) hand(game, keeper.seat(), Hirelings.Term.KEPT);
    }
}
