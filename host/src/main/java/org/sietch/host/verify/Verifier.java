package org.sietch.host.verify;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sietch.host.bundles.Source;
import org.sietch.host.util.Json;
import org.sietch.host.util.SetupException;
import org.sietch.host.util.Sha256;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.GameFailure;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.prompt.Input;

/** Plays an export again from its chance key, with the jars that played each phase. */
public final class Verifier {
    private static final int FORMAT = 1;

    /** The export is not the game that its key and inputs give. */
    public static final class Mismatch extends RuntimeException {
        private static final long serialVersionUID = 1;

        Mismatch(String message) {
            super(message);
        }
    }

    /** What was confirmed. */
    public record Result(int inputs, int lines, String keyHash) {}

    record Upgrade(int turn, String phase, List<Source> before) {}

    @JsonIgnoreProperties("room")
    record Game(
            int format,
            List<Source> bundles,
            List<Upgrade> upgrades,
            Setup setup,
            String chanceKey,
            @Nullable String keyHash,
            List<Seat> winners,
            List<Input> inputs,
            List<JsonNode> chronicle) {
        Game {
            upgrades = List.copyOf(Objects.requireNonNullElse(upgrades, List.of()));
            if (Stream.of(bundles, setup, chanceKey, winners, inputs, chronicle).anyMatch(Objects::isNull))
                throw new IllegalArgumentException("a part is missing");
        }
    }

    private Verifier() {}

    /**
     * Throws {@link Mismatch}, or {@link SetupException} for a file that is no export.
     *
     * @param published the hash that the room showed at its start, or null to trust the export's copy
     */
    public static Result verify(String export, @Nullable String published, Function<List<Source>, Library> libraries) {
        Game game = read(export);
        String hash = Sha256.of(game.chanceKey());
        if (published == null && game.keyHash() == null)
            throw new SetupException("The export has no hash of its key. Give one with --hash");
        if (Stream.of(published, game.keyHash())
                .anyMatch(claimed -> claimed != null && !claimed.equalsIgnoreCase(hash)))
            throw new Mismatch("The chance key does not have the published hash");

        Pause end = play(game, libraries);
        JsonNode told = Json.read(end.rules().texts().json(end.chronicle()), JsonNode.class);
        for (int n = 0; n < Math.max(told.size(), game.chronicle().size()); n++) {
            if (n >= game.chronicle().size()
                    || !told.path(n).equals(game.chronicle().get(n)))
                throw new Mismatch("Line " + (n + 1) + " of the chronicle is not what the replay gives");
        }
        if (!end.table().outcome().orElseThrow().winners().equals(game.winners()))
            throw new Mismatch("The replay has other winners");
        return new Result(game.inputs().size(), told.size(), hash);
    }

    private static Game read(String export) {
        try {
            String json = export.startsWith("\uFEFF") ? export.substring(1) : export;
            if (Json.read(json, JsonNode.class).path("format").asInt() != FORMAT)
                throw new IllegalArgumentException("its format is not " + FORMAT);
            return Json.read(json, Game.class);
        } catch (IllegalArgumentException e) {
            throw new SetupException("That is no export that this version reads: " + e.getMessage(), e);
        }
    }

    private static Pause play(Game game, Function<List<Source>, Library> libraries) {
        List<Upgrade> upgrades = game.upgrades();
        List<Library> eras = Stream.concat(upgrades.stream().map(Upgrade::before), Stream.of(game.bundles()))
                .map(libraries)
                .toList();
        List<Playback.Move> moves = IntStream.range(0, upgrades.size())
                .mapToObj(n -> new Playback.Move(
                        upgrades.get(n).turn(), upgrades.get(n).phase(), eras.get(n + 1)))
                .toList();
        try {
            Checkpoint opening = Checkpoint.prepare(eras.get(0).rules(game.setup()), game.chanceKey());
            return new Playback(game.inputs(), moves, (pause, played) -> {}).play(opening);
        } catch (GameFailure e) {
            throw new Mismatch("The rules do not accept its setup: " + e.getMessage());
        }
    }
}
