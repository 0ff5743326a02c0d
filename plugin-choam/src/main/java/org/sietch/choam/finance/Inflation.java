package org.sietch.choam.finance;

import java.util.List;
import java.util.Optional;
import org.sietch.api.display.Display;
import org.sietch.api.spice.Charity;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.api.turn.Victory;
import org.sietch.choam.Choam;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Option;

/** Once per game CHOAM doubles charity for one turn and cancels it for another (CHOAM-8 to CHOAM-13). */
public final class Inflation implements Feature {
    /** The side of the token that is up. */
    public enum Face {
        DOUBLE,
        CANCEL
    }

    /** How the token was placed. Which side is up follows from the Mentat Pauses since. */
    public record Token(Face face, int turn) {}

    private static final Fact<Token> PLACED = Fact.of("inflation", Token.class, Lifetime.GAME);
    private static final Field<Face> FACE = Field.named("side");

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("choam.inflation", "CHOAM-8").cancellable();
        power.on(Victory.AFTER_CHECK, (game, turn) -> {
                    if (game.get(PLACED).isEmpty()) offer(game, power);
                })
                .atStartOf(
                        Phases.MENTAT,
                        game -> game.get(PLACED)
                                .filter(token -> game.turn() - token.turn() <= 2)
                                .ifPresent(token -> game.tell(
                                        Audience.ALL,
                                        up(game).map(Inflation::note).orElse(Text.of("inflation.gone")))))
                .influence(
                        Charity.MULTIPLIER,
                        (table, turn, times) -> up(table)
                                .map(face -> face == Face.DOUBLE ? 2 * times : 0)
                                .orElse(times))
                .influence(
                        Spice.BRIBES_ALLOWED,
                        (table, phase, allowed) -> allowed && !up(table).equals(Optional.of(Face.DOUBLE)));
        Display.notes(
                rules, "inflation-note", Choam.SEAT, table -> Few.from(up(table).map(Inflation::note)));
    }

    private static void offer(Game game, Power power) {
        game.ask(
                        Choam.SEAT,
                        Text.of("inflation.ask"),
                        () -> Action.orPass(List.of(Action.of("place-inflation")
                                .field(FACE, soFar -> Choice.oneOfConstants(List.of(Face.values()))))))
                .find(FACE)
                .filter(face -> game.invoke(
                        power,
                        Choam.SEAT,
                        Text.of("inflation.placed", Option.ofConstant(face).label())))
                .ifPresent(face -> game.set(PLACED, new Token(face, game.turn())));
    }

    private static Optional<Face> up(Table table) {
        int lastPause = table.phase().equals(Phases.MENTAT) ? table.turn() : table.turn() - 1;
        return table.get(PLACED)
                .filter(token -> lastPause - token.turn() < 2)
                .map(token -> (lastPause == token.turn()) == (token.face() == Face.DOUBLE) ? Face.DOUBLE : Face.CANCEL);
    }

    private static Text note(Face face) {
        return Text.of(face == Face.DOUBLE ? "inflation.double" : "inflation.cancel");
    }
}
