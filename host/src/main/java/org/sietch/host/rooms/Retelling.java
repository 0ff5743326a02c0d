package org.sietch.host.rooms;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import org.sietch.host.bundles.Lease;
import org.sietch.host.util.Json;
import org.sietch.host.verify.Playback;
import org.sietch.kernel.Table;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.engine.Views;
import org.sietch.kernel.prompt.Input;

/** A finished game played again from its key, so that any moment of it can be shown. Building one runs rules' code. */
final class Retelling implements AutoCloseable {
    private final List<Input> inputs;
    private final List<Lease> leases = new ArrayList<>();

    /** Where play can begin again, by the number of inputs before: each turn, and each move to other bundles. */
    private final NavigableMap<Integer, Checkpoint> starts = new TreeMap<>();

    /** The inputs before each step. A step is a pause at which the chronicle has grown, so passes are skipped. */
    private final List<Integer> steps = new ArrayList<>();

    private final List<Chapter> chapters = new ArrayList<>();
    private final List<Standing> standings = new ArrayList<>();
    private int lines = -1;

    /** The first step of a phase. */
    record Chapter(int step, int turn, String phase) {}

    /** The seats at the end of a turn. Turn 0 is the setup. */
    record Standing(int turn, List<Score> seats) {}

    record Score(String faction, int strongholds, int spice) {}

    /** Ends the play once the wanted pause is drawn. */
    private static final class Drawn extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final String json;

        Drawn(String json) {
            super(null, null, false, false);
            this.json = json;
        }
    }

    Retelling(List<Input> inputs) {
        this.inputs = inputs;
    }

    /** Holds a lease until this is closed. */
    Library keep(Lease lease) {
        leases.add(lease);
        return lease.library();
    }

    void play(Checkpoint opening, List<Playback.Move> moves) {
        starts.put(0, opening);
        Pause end = new Playback(inputs, moves, new Playback.Witness() {
                    private int turn = opening.turn();

                    @Override
                    public void phase(Checkpoint next, int played, boolean moved) {
                        if (next.turn() != turn) stand(turn, Views.section(next, "seats"));
                        if (next.turn() != turn || moved) starts.put(played, next);
                        turn = next.turn();
                    }

                    @Override
                    public void pause(Pause pause, int played) {
                        if (pause.chronicle().size() != lines) step(pause, played);
                    }
                })
                .play(opening);
        step(end, inputs.size());
        stand(
                end.table().turn(),
                Json.read(Views.everything(end), JsonNode.class).path("seats").toString());
    }

    private void step(Pause pause, int played) {
        Table table = pause.table();
        Chapter last = chapters.isEmpty() ? null : chapters.get(chapters.size() - 1);
        if (last == null || last.turn() != table.turn() || !last.phase().equals(table.phase()))
            chapters.add(new Chapter(steps.size(), table.turn(), table.phase()));
        steps.add(played);
        lines = pause.chronicle().size();
    }

    private void stand(int turn, String seats) {
        if (!seats.startsWith("[")) return;
        List<Score> scores = Json.read(seats, JsonNode.class)
                .valueStream()
                .map(seat -> new Score(
                        seat.path("faction").asText(),
                        seat.path("strongholds").asInt(),
                        seat.path("spice").asInt()))
                .toList();
        standings.add(new Standing(turn, scores));
    }

    int steps() {
        return steps.size();
    }

    List<Chapter> chapters() {
        return chapters;
    }

    List<Standing> standings() {
        return standings;
    }

    String draw(int step, Function<Pause, String> drawing) {
        int wanted = steps.get(step);
        Map.Entry<Integer, Checkpoint> start = Objects.requireNonNull(starts.floorEntry(wanted));
        Playback.Witness artist = (pause, played) -> {
            if (start.getKey() + played == wanted) throw new Drawn(drawing.apply(pause));
        };
        try {
            return drawing.apply(new Playback(inputs.subList(start.getKey(), inputs.size()), List.of(), artist)
                    .play(start.getValue()));
        } catch (Drawn drawn) {
            return drawn.json;
        }
    }

    @Override
    public void close() {
        leases.forEach(Lease::close);
    }
}
