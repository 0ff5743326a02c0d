package org.sietch.ixians.stronghold;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.content.Faction;
import org.sietch.api.content.ForceKind;
import org.sietch.api.desert.Storm;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.turn.Phases;
import org.sietch.ixians.Ixians;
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

/** The Hidden Mobile Stronghold as a place: where it is, who starts in it and who may ship to it (IX-1, IX-21 to IX-24, IX-30). */
public final class MobileStronghold implements Feature {
    public static final Territory TERRITORY = new Territory("hidden-mobile-stronghold");

    /** Absent until the first storm has been placed. */
    public static final Fact<Location> ANCHOR = Fact.of("mobile-stronghold-anchor", Location.class, Lifetime.GAME);

    private static final Location INSIDE = Location.of(TERRITORY.id());
    private static final int STARTING_OF_EACH_KIND = 3;
    private static final List<Entry.Manner> FOR_IXIANS_ONLY =
            List.of(Entry.Manner.SHIP, Entry.Manner.SHIP_INTO_STORM, Entry.Manner.RIDE, Entry.Manner.SEND);

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("ixians.mobile-stronghold", "IX-22");
        power.on(Phases.SETTING_UP, Phases.SetupStep.FIXED_FORCES, (game, phase) -> garrison(game))
                .atEndOf(Phases.STORM, game -> {
                    if (game.turn() == 1) anchor(game, power);
                });
        rules.rule("mobile-stronghold")
                .extend(
                        Board.ANNEXES,
                        (table, turn) -> List.of(table.get(ANCHOR)
                                .map(anchor -> Land.annex(TERRITORY, Land.Terrain.STRONGHOLD, anchor))
                                .orElseGet(() -> Land.annex(TERRITORY, Land.Terrain.OFF_MAP, null))))
                .modify(Board.ROAMS, (table, territory, roams) -> roams || territory.equals(TERRITORY))
                .modify(
                        Forces.OBSTACLE,
                        Forces.Check.ALLY,
                        (table, entry, earlier) -> entry.to().isIn(TERRITORY)
                                        && !entry.seat().equals(Ixians.SEAT)
                                        && FOR_IXIANS_ONLY.contains(entry.manner())
                                ? Optional.of(Text.of("closed.mobile-stronghold"))
                                : earlier)
                .modify(
                        Display.CAPTION,
                        (table, territory, other) -> territory.equals(TERRITORY)
                                ? new Display.Caption(
                                        Ixians.SEAT,
                                        List.of(table.get(ANCHOR)
                                                .map(at -> Text.of("ixians.anchor-note", at))
                                                .orElse(Text.of("ixians.unanchored-note"))))
                                : other);
    }

    /** How many Ixian forces are inside. */
    static int crew(Table table) {
        return Forces.count(table, Ixians.SEAT, INSIDE.place());
    }

    static boolean mayAnchor(Table table, Location at) {
        return !Board.of(table).land(at.territory()).walled() && !Storm.covers(table, at);
    }

    private static void garrison(Game game) {
        Map<ForceKind, Integer> troops = new LinkedHashMap<>();
        Faction.of(game, Ixians.SEAT).forces().forEach(kind -> troops.put(kind, STARTING_OF_EACH_KIND));
        game.tell("setup.placed", Ixians.SEAT, Stack.describe(Forces.of(game).deploy(game, troops, INSIDE)), INSIDE);
    }

    private static void anchor(Game game, Power power) {
        Location at = game.ask(
                        Ixians.SEAT,
                        Text.of("ixians.ask-anchor"),
                        () -> List.of(Action.of("anchor-stronghold")
                                .creditedTo(power)
                                .field(
                                        Forces.TO,
                                        soFar -> Choice.oneOf(
                                                Few.from(Board.of(game).locations())
                                                        .filter(to -> mayAnchor(game, to))))))
                .get(Forces.TO);
        game.set(ANCHOR, at);
        game.tell("ixians.anchored", at);
    }
}
