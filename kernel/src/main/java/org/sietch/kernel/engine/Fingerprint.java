package org.sietch.kernel.engine;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import org.sietch.kernel.Line;
import org.sietch.kernel.Seat;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Prompt;

/** Hashes one JSON list: a state, the lines of its phase, and each open prompt. Pauses with one state share the first two. */
final class Fingerprint {
    private static final int BYTES = 12;

    private final Json json;
    private final MessageDigest beginning;

    Fingerprint(State state) {
        json = state.rules.json;
        List<Line> lines = state.chronicle;
        int start = lines.size();
        while (start > 0
                && lines.get(start - 1).turn() == state.turn
                && lines.get(start - 1).phase().equals(state.phase)) start--;
        byte[] list = json.write(List.of(state.snapshot(), lines.subList(start, lines.size())))
                .getBytes(StandardCharsets.UTF_8);
        try {
            beginning = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java runtime has SHA-256", e);
        }
        beginning.update(list, 0, list.length - 1);
    }

    String with(Pause pause, Take take) {
        StringBuilder rest = new StringBuilder();
        for (Seat seat : pause.pending()) {
            Prompt prompt = pause.prompt(seat).orElseThrow();
            List<String> types = prompt.actions().stream().map(Draft::type).toList();
            rest.append(',').append(json.write(List.of(seat, take.unmark(prompt.event()), prompt.title(), types)));
        }
        try {
            byte[] hash = ((MessageDigest) beginning.clone())
                    .digest(rest.append(']').toString().getBytes(StandardCharsets.UTF_8));
            return HexFormat.of().formatHex(hash, 0, BYTES);
        } catch (CloneNotSupportedException e) {
            throw new IllegalStateException("The JDK's SHA-256 can be cloned", e);
        }
    }
}
