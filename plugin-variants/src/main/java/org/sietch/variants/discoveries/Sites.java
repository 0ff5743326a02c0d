package org.sietch.variants.discoveries;

import java.util.List;
import java.util.Optional;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.desert.Storm;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.shipping.Movement;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;

/** Discovered places are territories of their own, with one free move into them (DISC-11 to DISC-16). */
public final class Sites implements Feature {
    /** A place, where it lies, and the turn on which it was revealed. */
    public record Site(Find find, Location at, int turn) {
        Land land() {
            return Land.annex(
                    find.territory(),
                    find == Find.JACURUTU_SIETCH ? Land.Terrain.STRONGHOLD : Land.Terrain.OUTPOST,
                    at);
        }
    }

    private static final Place REVEALED = new Place("discovered-places", "");
    private static final Fact<List<Site>> SITES = Fact.listOf("discovered-places", Site.class, Lifetime.GAME);

    @Override
    public void declare(Rules rules) {
        rules.register(PlaceKind.ALL, PlaceKind.common(REVEALED.kind(), Exposure.OPEN));
        rules.rule("discovered-places")
                .extend(Board.ANNEXES, (table, turn) -> Few.from(all(table)).map(Site::land))
                .modify(
                        Display.CAPTION,
                        (table, territory, other) -> Few.from(all(table))
                                .first(site -> site.find().territory().equals(territory))
                                .map(site -> new Display.Caption(
                                        holder(table, site.find()).orElse(null),
                                        List.of(site.find().does())))
                                .orElse(other));
        Power settling = rules.openPower("discovery.free-move", "DISC-14");
        settling.atStartOf(
                Phases.STORM,
                game -> all(game).stream()
                        .filter(site -> site.turn() == game.turn() - 1)
                        .forEach(site -> game.seats().forEach(seat -> offerMove(game, settling, site, seat))));
    }

    static List<Site> all(Table table) {
        return table.list(SITES);
    }

    /** Turns a face-down token into a place. */
    public static void open(Game game, Find find, Place from, Location at) {
        game.move(find.piece(), from, REVEALED);
        game.append(SITES, new Site(find, at, game.turn()), Audience.ALL);
    }

    static Optional<Seat> holder(Table table, Find find) {
        return Few.from(all(table))
                .first(site -> site.find() == find)
                .flatMap(site -> Forces.controller(table, find.territory()));
    }

    private static void offerMove(Game game, Power power, Site site, Seat seat) {
        Entry entry = new Entry(
                seat, site.find().location(), Entry.Manner.MOVE, site.at().territory());
        game.askWhile(
                        () -> !nearby(game, site, seat).isEmpty()
                                && game.query(Forces.OBSTACLE, entry).isEmpty(),
                        seat,
                        Text.of("discovery.ask-move", site.find()),
                        () -> Action.orPass(List.of(Action.of("settle-discovery")
                                .creditedTo(power)
                                .field(Forces.TO, soFar -> Choice.oneOf(List.of(entry.to())))
                                .field(
                                        Forces.GROUP,
                                        soFar -> Forces.fromStacks(nearby(game, site, seat), 1, Integer.MAX_VALUE)))))
                .flatMap(answer -> answer.find(Forces.GROUP))
                .map(Stack::picked)
                .ifPresent(group -> {
                    game.tell(
                            "move.declared",
                            seat,
                            Stack.describe(group),
                            site.at().territory(),
                            entry.to());
                    Forces.of(game).enter(game, entry, group);
                });
    }

    private static List<Stack> nearby(Table table, Site site, Seat seat) {
        Territory around = site.at().territory();
        if (!Forces.occupies(table, seat, around)) return List.of();
        return Few.from(Forces.in(table, seat, around))
                .filter(stack -> table.query(Movement.MOBILE, stack)
                        && !Board.of(table).separated(stack.at(), site.at(), Storm.sector(table)));
    }
}
