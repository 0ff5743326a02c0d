package org.sietch.moritani.terror;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.board.Territory;
import org.sietch.api.forces.Forces;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.api.spice.Harvest;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Victory;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.moritani.Moritani;

/** The Moritani put Terror tokens on the map (MOR-5), anywhere with their Nexus card (NCARD-42), and from Grumman (WORLD-47). */
public final class Planting implements Feature {
    private static final int GRUMMAN_INCOME = 4;

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("moritani.plant-terror", "MOR-5").cancellable();
        NexusEffect cunning =
                NexusEffect.declare(rules, Moritani.SEAT.id(), NexusCards.Panel.CUNNING, "terror-anywhere", "NCARD-42");
        power.on(Victory.AFTER_CHECK, Stage.OVERRIDE, (game, turn) -> {
            if (game.size(Terror.SUPPLY) > 0 || !Terror.planted(game).isEmpty())
                game.ask(
                        Moritani.SEAT, Text.of("terror.ask-plant"), () -> Action.orPass(actions(game, power, cunning)));
        });
        Power grumman = rules.power("moritani.grumman", "WORLD-47").onlyIf(Homeworld::inPlay);
        grumman.on(
                Harvest.COLLECTED,
                Harvest.Closing.CHOICES,
                (game, turn) -> game.askWhile(
                                () -> Homeworld.isHigh(game, Moritani.SEAT)
                                        && !Terror.planted(game).isEmpty(),
                                Moritani.SEAT,
                                Text.of("grumman.ask", GRUMMAN_INCOME),
                                () -> Action.orPass(fromGrumman(game)))
                        .filter(answer -> !answer.passed())
                        .ifPresent(answer -> {
                            game.invoke(grumman, Moritani.SEAT, Text.of("grumman.pays", GRUMMAN_INCOME));
                            Spice.grant(game, Moritani.SEAT, GRUMMAN_INCOME);
                        }));
    }

    private static List<Action> actions(Game game, Power power, NexusEffect cunning) {
        List<Territory> planted = Terror.planted(game);
        List<Territory> vacant = open(game, land -> land.stronghold() && !planted.contains(land.territory()));
        boolean supplied = game.size(Terror.SUPPLY) > 0;
        Consumer<Answer> announce = answer -> {
            if (game.invoke(power, Moritani.SEAT, Text.of("terror.announced", answer.get(Forces.TERRITORY))))
                plant(game, answer);
        };
        List<Action> actions = new ArrayList<>(Action.when(
                supplied && !vacant.isEmpty(),
                () -> fromSupply(game, Action.of("plant-terror"), vacant).then(announce)));
        actions.addAll(Action.when(
                !planted.isEmpty() && !vacant.isEmpty(),
                () -> fromMap(game, "move-terror")
                        .field(Forces.TERRITORY, soFar -> Choice.oneOf(vacant))
                        .then(announce)));
        actions.addAll(cunning.option(
                game,
                Moritani.SEAT,
                () -> supplied,
                action -> fromSupply(game, action, open(game, any -> true)),
                announce));
        return actions;
    }

    private static List<Action> fromGrumman(Game game) {
        List<Territory> held = open(game, land -> land.stronghold() && game.size(Terror.lair(land.territory())) > 0);
        List<Action> actions = new ArrayList<>(Action.when(
                game.size(Terror.SUPPLY) > 0 && !held.isEmpty(),
                () -> fromSupply(game, Action.of("add-terror"), held).then(answer -> plant(game, answer))));
        actions.add(fromMap(game, "lift-terror")
                .then(answer -> Terror.takeBack(game, answer.get(Terror.TOKEN), answer.get(Forces.FROM))));
        return actions;
    }

    private static Action fromSupply(Table table, Action action, List<Territory> targets) {
        return Terror.naming(table, action, soFar -> Terror.SUPPLY)
                .field(Forces.TERRITORY, soFar -> Choice.oneOf(targets));
    }

    private static Action fromMap(Table table, String type) {
        return Terror.naming(
                table,
                Action.of(type).field(Forces.FROM, soFar -> Choice.oneOf(Terror.planted(table))),
                soFar -> Terror.lair(soFar.get(Forces.FROM)));
    }

    private static void plant(Game game, Answer answer) {
        Territory to = answer.get(Forces.TERRITORY);
        Optional<Territory> from = answer.find(Forces.FROM);
        game.move(answer.get(Terror.TOKEN).piece(), from.map(Terror::lair).orElse(Terror.SUPPLY), Terror.lair(to));
        game.tell(
                Audience.ALL,
                from.map(left -> Text.of("terror.moved", left, to)).orElse(Text.of("terror.planted", to)));
    }

    private static List<Territory> open(Table table, Predicate<Land> test) {
        return Few.from(Board.of(table).lands())
                .filter(test)
                .map(Land::territory)
                .filter(territory -> !table.query(Board.ROAMS, territory));
    }
}
