package org.sietch.tleilaxu.dancer;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sietch.api.battle.Side;
import org.sietch.api.board.Location;
import org.sietch.api.content.Faction;
import org.sietch.api.content.ForceKind;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Text;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.tleilaxu.Tleilaxu;

/** The winner's survivors go home, and Tleilaxu forces take their place (TLX-9 to TLX-11, ECAZ-39). */
final class Takeover {
    private static final Field<Integer> RESERVES = Field.named("from-reserves");
    private static final Field<Map<Location, Integer>> SECTORS = Field.named("sectors");

    private final Game game;
    private final Side winner;
    private final List<Stack> survivors;
    private final List<Location> vacated;
    private final List<Stack> onBoard;
    private final int inReserve;

    Takeover(Game game, Side winner) {
        this.game = game;
        this.winner = winner;
        survivors = Few.from(winner.members(game))
                .flatMap(seat -> Few.from(Forces.of(game).unmask(game, Forces.in(game, seat, winner.territory()))));
        vacated = Few.from(survivors).map(Stack::at).distinct();
        onBoard = Few.from(game.query(Forces.STACKS, Tleilaxu.SEAT))
                .filter(stack -> !stack.at().isIn(winner.territory()) && !Storm.covers(game, stack.at()));
        inReserve =
                Homeworld.isHome(game, Tleilaxu.SEAT, winner.territory()) ? 0 : Forces.inReserve(game, Tleilaxu.SEAT);
    }

    /** They are asked before anyone leaves, so that the territory is never seen empty. */
    void run() {
        if (survivors.isEmpty()) return;
        Optional<Answer> answer = game.askWhile(
                () -> inReserve + Stack.total(onBoard) > 0 && !allyStays(),
                Tleilaxu.SEAT,
                Text.of("dancer.ask-replace", Stack.total(survivors), winner.territory()),
                () -> Action.orPass(List.of(form())));
        Forces.of(game).recall(game, survivors);
        game.tell("dancer.recalled", winner.members(game), Stack.total(survivors));
        answer.filter(it -> !it.passed()).ifPresent(this::replace);
        game.settle();
    }

    private boolean allyStays() {
        return Alliances.allyOf(game, Tleilaxu.SEAT)
                .filter(ally -> !winner.members(game).contains(ally)
                        && Forces.present(game, ally, winner.territory())
                        && !Forces.coexist(game, Tleilaxu.SEAT, ally))
                .isPresent();
    }

    private Action form() {
        int most = Stack.total(survivors);
        return Action.of("replace-forces")
                .field(RESERVES, soFar -> Choice.number(onBoard.isEmpty() ? 1 : 0, Math.min(most, inReserve)))
                .fieldIf(
                        soFar -> !onBoard.isEmpty() && soFar.get(RESERVES) < most,
                        Forces.GROUP,
                        soFar -> Forces.fromStacks(
                                onBoard, soFar.get(RESERVES) == 0 ? 1 : 0, most - soFar.get(RESERVES)))
                .fieldIf(
                        soFar -> vacated.size() > 1,
                        SECTORS,
                        soFar -> Choice.allocation(vacated, any -> most, total(soFar), total(soFar)));
    }

    private static int total(Answer answer) {
        return answer.get(RESERVES)
                + answer.find(Forces.GROUP).map(Forces::total).orElse(0);
    }

    /** The forces are all of one kind, so they gather in the first sector and spread from there. */
    private void replace(Answer answer) {
        Forces forces = Forces.of(game);
        ForceKind kind = Faction.of(game, Tleilaxu.SEAT).forces().get(0);
        Location first = vacated.get(0);
        forces.deploy(game, Map.of(kind, answer.get(RESERVES)), first);
        answer.find(Forces.GROUP).ifPresent(group -> forces.relocate(game, Stack.picked(group), first));
        answer.find(SECTORS)
                .ifPresent(sectors ->
                        sectors.forEach((to, count) -> game.transfer(kind.id(), count, first.place(), to.place())));
        game.tell("dancer.replaced", ForceKind.counted(total(answer), kind.id()), winner.territory());
    }
}
