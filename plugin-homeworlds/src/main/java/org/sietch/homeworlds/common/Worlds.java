package org.sietch.homeworlds.common;

import java.util.ArrayList;
import java.util.List;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Forces;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Query;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.plugin.Contents;

/** The worlds of the seated factions, which hold their reserves (HOME-2 to HOME-9, HOME-45, HOME-46). */
public final class Worlds implements Feature {
    /** Whether a seat has the extra free revival and Charity of a Low world (HOME-11, HOME-13). */
    public static final Query<Seat, Boolean> RELIEF = Query.perSeat("low-world-relief", false);

    private final List<Homeworld> printed;

    private Worlds(List<Homeworld> printed) {
        this.printed = printed;
    }

    public static Worlds load(Contents contents) {
        List<Homeworld> worlds = List.of(contents.read("data/worlds.json", Homeworld[].class));
        for (Homeworld world : worlds) {
            contents.name(world.id().text(), world.name());
            contents.name(world.location().text(), world.name());
        }
        return new Worlds(worlds);
    }

    @Override
    public void declare(Rules rules) {
        printed.stream()
                .filter(world -> rules.meets(setup ->
                        setup.seats().contains(world.faction()) && (setup.advanced() || world.counts() == null)))
                .forEach(world -> rules.register(Homeworld.ALL, world));
        rules.rule("homeworlds")
                .extend(Board.ANNEXES, (table, turn) -> lands(table))
                .modify(Forces.RESERVES, (table, seat, usual) -> {
                    List<Place> own =
                            of(table, seat).map(world -> world.location().place());
                    return own.isEmpty() ? usual : own;
                })
                .modify(
                        Forces.HOME,
                        (table, kind, usual) -> of(table, kind.owner())
                                .first(world -> kind.id().equals(world.counts()))
                                .map(world -> world.location().place())
                                .orElse(usual))
                .modify(RELIEF, Stage.BASE, (table, seat, none) -> Homeworld.isLow(table, seat))
                .modify(
                        Display.CAPTION,
                        (table, territory, other) -> Homeworld.at(table, territory)
                                .map(world -> caption(table, world))
                                .orElse(other));
    }

    public static Few<Homeworld> of(Table table, Seat faction) {
        return Few.from(table.all(Homeworld.ALL))
                .filter(world -> world.faction().equals(faction));
    }

    private static List<Land> lands(Table table) {
        List<Land> lands = new ArrayList<>();
        for (Homeworld world : table.all(Homeworld.ALL)) lands.add(Land.annex(world.id(), Land.Terrain.OFF_MAP, null));
        return lands;
    }

    private static Display.Caption caption(Table table, Homeworld world) {
        List<Text> notes = new ArrayList<>();
        notes.add(Text.of(
                world.isHigh(table) ? "world.high" : "world.low",
                world.population(table),
                world.threshold(),
                Text.ref("rule", world.face(table).rule())));
        notes.add(Text.of("world.bonus", world.face(table).bonus()));
        world.occupier(table)
                .ifPresent(seat -> notes.add(
                        Text.of("world.occupied", seat, world.spice(), Text.ref("rule", world.occupiedRule()))));
        return new Display.Caption(world.faction(), notes);
    }
}
