package org.sietch.host.rooms;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sietch.host.bundles.Source;
import org.sietch.host.store.GameStore;
import org.sietch.host.util.Json;
import org.sietch.host.verify.Playback;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Line;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.GameFailure;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.engine.Views;
import org.sietch.kernel.prompt.Input;

/** What anyone may see of a game once it is over: its key, its course, and any moment of it through any eyes. */
public final class Review {
    public static final String EVERYTHING = "everything";

    private static final String SPECTATOR = "spectator";

    private final RoomState state;
    private final Services services;

    private record Outline(
            String chanceKey, int steps, List<Retelling.Chapter> chapters, List<Retelling.Standing> standings) {}

    Review(RoomState state, Services services) {
        this.state = state;
        this.services = services;
    }

    public String outline(Caller caller) {
        Retelling game = retelling(caller);
        return Json.write(new Outline(
                services.store().games().chanceKey(state.id()), game.steps(), game.chapters(), game.standings()));
    }

    /** A view, the number of lines that its viewer could read by then, and those of them from one on. */
    public String moment(Caller caller, int step, String eyes, int since) {
        Retelling game = retelling(caller);
        if (step >= game.steps()) throw Problem.notFound("This game has steps from 0 to " + (game.steps() - 1) + ".");
        Seat viewer = viewer(eyes);
        return replaying(() -> game.draw(
                step,
                pause -> eyes.equals(EVERYTHING)
                        ? json(Views.everything(pause), pause.chronicle().size(), addressed(pause, since))
                        : json(
                                Views.view(pause, viewer),
                                pause.countReadable(viewer),
                                Views.chronicle(pause, viewer, since))));
    }

    /** Private lines say "you", so each is given its readers. */
    private static String addressed(Pause pause, int since) {
        JsonNode told = Json.read(Views.everyLine(pause, since), JsonNode.class);
        List<Line> lines = pause.chronicle();
        for (JsonNode line : told) {
            Audience audience = lines.get(line.path("n").asInt()).audience();
            if (audience.everyone()) continue;
            ArrayNode readers = line.withArrayProperty("readers");
            audience.seats().forEach(seat -> readers.add(seat.id()));
        }
        return told.toString();
    }

    private static String json(String view, int lines, String chronicle) {
        return "{\"view\":" + view + ",\"lines\":" + lines + ",\"chronicle\":" + chronicle + "}";
    }

    private @Nullable Seat viewer(String eyes) {
        if (eyes.equals(EVERYTHING) || eyes.equals(SPECTATOR)) return null;
        List<String> factions =
                state.charter().seats().stream().map(chair -> chair.seat().id()).toList();
        if (!factions.contains(eyes))
            throw Problem.illegal("\"as\" must be " + EVERYTHING + ", " + SPECTATOR + " or one of " + factions + ".");
        return new Seat(eyes);
    }

    private Retelling retelling(Caller caller) {
        state.charter().seatOf(caller);
        Pause end = state.position().pause();
        if (!end.over()) throw Problem.conflict("A game can be reviewed once it is over.");
        return state.retelling(() -> retell(end.rules().setup()));
    }

    private Retelling retell(Setup setup) {
        GameStore games = services.store().games();
        String key = games.chanceKey(state.id());
        Retelling game = new Retelling(games.inputs(state.id()).stream()
                .map(json -> Json.read(json, Input.class))
                .toList());
        try {
            Library library = state.lease().library();
            Deque<Playback.Move> moves = new ArrayDeque<>();
            List<Export.Upgrade> upgrades = state.charter().oversight().upgrades();
            for (int n = upgrades.size() - 1; n >= 0; n--) {
                Export.Upgrade upgrade = upgrades.get(n);
                moves.addFirst(new Playback.Move(upgrade.turn(), upgrade.phase(), library));
                library = game.keep(services.lease(
                        upgrade.before().stream().map(Source::hash).toList()));
            }
            Library first = library;
            return replaying(() -> {
                game.play(Checkpoint.prepare(first.rules(setup), key), List.copyOf(moves));
                return game;
            });
        } catch (RuntimeException e) {
            game.close();
            throw e instanceof GameFailure ? unplayable() : e;
        }
    }

    /** A replay that fails must not park a game that is safely over. */
    private <T> T replaying(Supplier<T> rules) {
        try {
            return services.guarded(rules);
        } catch (GameFailure failure) {
            throw unplayable();
        }
    }

    private static Problem unplayable() {
        return Problem.conflict("This game cannot be played again from its key.");
    }
}
