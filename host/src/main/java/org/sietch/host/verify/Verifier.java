package org.sietch.host.verify;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sietch.host.bundles.Source;
import org.sietch.host.util.Json;
import org.sietch.host.util.SetupException;
import org.sietch.host.util.Sha256;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.Driver;
import org.sietch.kernel.engine.GameFailure;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.Refusal;

/** Plays an export again from its chance key, with the jars that played each phase. */
public final class Verifier implements Driver {
    private static final int FORMAT = 1;

    private final Iterator<Input> inputs;
    private final Deque<Upgrade> upgrades;
    private int played;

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

    /** Unwinds the play at a checkpoint where other jars take over. */
    private static final class Handover extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient Checkpoint at;

        Handover(Checkpoint at) {
            super(null, null, false, false);
            this.at = at;
        }
    }

    private Verifier(Game game) {
        inputs = game.inputs().iterator();
        upgrades = new ArrayDeque<>(game.upgrades());
    }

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

        Pause end = new Verifier(game).play(game, libraries);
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

    private Pause play(Game game, Function<List<Source>, Library> libraries) {
        Supplier<Library> current = () -> libraries.apply(
                upgrades.isEmpty() ? game.bundles() : upgrades.element().before());
        try {
            Checkpoint from = Checkpoint.prepare(current.get().rules(game.setup()), game.chanceKey());
            while (true) {
                try {
                    Pause end = from.play(this);
                    if (inputs.hasNext())
                        throw new Mismatch("The game is over after " + played + " inputs, and the export has more");
                    return end;
                } catch (Handover handover) {
                    upgrades.remove();
                    from = handover.at.under(current.get());
                }
            }
        } catch (Refusal | GameFailure e) {
            throw new Mismatch("The rules do not accept input " + played + ": " + e.getMessage());
        }
    }

    @Override
    public void beforePhase(Supplier<Checkpoint> next) {
        Upgrade upgrade = upgrades.peek();
        if (upgrade == null) return;
        Checkpoint checkpoint = next.get();
        if (checkpoint.turn() == upgrade.turn() && checkpoint.phase().equals(upgrade.phase()))
            throw new Handover(checkpoint);
    }

    @Override
    public Input next(Pause pause) {
        if (!inputs.hasNext()) throw new Mismatch("The inputs end before the game does");
        played++;
        Input input = inputs.next();
        if (input == null
                || Stream.of(input.event(), input.type(), input.fields()).anyMatch(Objects::isNull))
            throw new Mismatch("Input " + played + " is incomplete");
        return input;
    }
}
