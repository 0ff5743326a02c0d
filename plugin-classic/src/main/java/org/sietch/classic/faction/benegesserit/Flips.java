package org.sietch.classic.faction.benegesserit;

import java.util.List;
import java.util.function.Supplier;
import org.sietch.api.board.Territory;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Arrival;
import org.sietch.api.forces.Forces;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.api.shipping.Shipping;
import org.sietch.classic.pieces.ForceKeeper;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** The flips that the Bene Gesserit may choose (BG-22 to BG-26). */
public final class Flips implements Feature {
    private static final Seat SISTERS = Advisors.SISTERS;
    private static final Field<List<Territory>> TERRITORIES = Field.named("territories");

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("bene-gesserit.flip", "BG-26").advanced().cancellable();
        NexusEffect cunning =
                NexusEffect.declare(rules, SISTERS.id(), NexusCards.Panel.CUNNING, "advisors-to-fighters", "NCARD-27");
        cunning.power()
                .advanced()
                .offer(Shipping.TURN_ACTIONS, (game, seat, same) -> uprising(game, power, cunning, seat));
        power.on(Shipping.OPENS, Shipping.Opening.STANCE, (game, turn) -> beforeTurns(game, power))
                .on(Arrival.ARRIVED, Arrival.Reaction.STANCE, (game, arrival) -> {
                    boolean newGroup =
                            arrival.seat().equals(SISTERS) && arrival.entered() && Advisors.cameAlone(game, arrival);
                    if (newGroup && mayFight(game, arrival.territory())) offer(game, power, arrival.territory(), false);
                })
                .on(Arrival.ARRIVED, Arrival.Reaction.INTRUSION, (game, arrival) -> {
                    if (intrudes(game, arrival)) offer(game, power, arrival.territory(), true);
                });
    }

    private static void beforeTurns(Game game, Power power) {
        Supplier<List<Territory>> able =
                () -> Few.from(game.list(Advisors.ADVISED)).filter(territory -> mayFight(game, territory));
        game.askWhile(
                        () -> !able.get().isEmpty(),
                        SISTERS,
                        Text.of("flip.ask-start"),
                        () -> Action.orPass(List.of(Action.of("flip-to-fighters")
                                .field(
                                        TERRITORIES,
                                        soFar -> Choice.someOf(
                                                able.get(), 1, able.get().size())))))
                .flatMap(answer -> answer.find(TERRITORIES))
                .ifPresent(territories -> territories.forEach(territory -> flip(game, power, territory, false)));
    }

    /** Neither the storm nor a free advisor holds this one back, and one Karama cancels all of it. */
    private static List<Action> uprising(Game game, Power power, NexusEffect cunning, Seat seat) {
        List<Territory> able = Few.from(game.list(Advisors.ADVISED))
                .filter(territory -> !ForceKeeper.isFullFor(game, SISTERS, territory));
        return cunning.option(
                game,
                seat,
                () -> !able.isEmpty(),
                action -> action.field(TERRITORIES, soFar -> Choice.someOf(able, 1, able.size())),
                answer -> {
                    if (game.invoke(power, SISTERS, Text.of("flip.to-fighters", answer.get(TERRITORIES))))
                        answer.get(TERRITORIES).forEach(territory -> Advisors.flip(game, territory, false));
                });
    }

    private static void offer(Game game, Power power, Territory territory, boolean toAdvisors) {
        game.askWhile(
                        () -> toAdvisors || mayFight(game, territory),
                        SISTERS,
                        Text.of(toAdvisors ? "flip.ask-advisors" : "flip.ask-fighters", territory),
                        () -> Action.orPass(List.of(Action.of(toAdvisors ? "become-advisors" : "become-fighters"))))
                .filter(answer -> !answer.passed())
                .ifPresent(answer -> flip(game, power, territory, toAdvisors));
    }

    private static void flip(Game game, Power power, Territory territory, boolean toAdvisors) {
        if (game.invoke(power, SISTERS, Text.of(toAdvisors ? "flip.to-advisors" : "flip.to-fighters", territory)))
            Advisors.flip(game, territory, toAdvisors);
    }

    private static boolean intrudes(Table table, Arrival arrival) {
        Territory territory = arrival.territory();
        return !arrival.seat().equals(SISTERS)
                && arrival.entered()
                && Forces.present(table, arrival.seat(), territory)
                && Forces.occupies(table, SISTERS, territory)
                && Advisors.mayStandIn(table, territory);
    }

    private static boolean mayFight(Table table, Territory territory) {
        return Advisors.advise(table, territory)
                && !Advisors.bound(table, territory)
                && !ForceKeeper.allyIsIn(table, SISTERS, territory)
                && !ForceKeeper.isFullFor(table, SISTERS, territory)
                && Few.from(Forces.in(table, SISTERS, territory)).noneMatch(stack -> Storm.covers(table, stack.at()));
    }
}
