package org.sietch.testkit.audit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Line;
import org.sietch.kernel.Seat;
import org.sietch.kernel.engine.Disclosure;
import org.sietch.kernel.engine.Pause;

/** Follows one game for one viewer, and says what is new since it last looked. */
final class Witness {
    private final @Nullable Seat viewer;
    private int disclosuresRead;
    private int linesRead;
    private List<Object> position = List.of();

    Witness(@Nullable Seat viewer) {
        this.viewer = viewer;
    }

    List<String> newDisclosures(Pause pause) {
        List<Disclosure> all = pause.disclosures();
        List<String> secrets = all.subList(disclosuresRead, all.size()).stream()
                .filter(disclosure -> disclosure.audience().includes(viewer))
                .map(Disclosure::secret)
                .toList();
        disclosuresRead = all.size();
        return secrets;
    }

    /** A viewer is told whether a line is secret, but not who else reads it. */
    List<Line> newLines(Pause pause) {
        List<Line> all = pause.chronicle();
        List<Line> lines = all.subList(linesRead, all.size()).stream()
                .filter(line -> line.audience().includes(viewer))
                .map(line -> line.audience().everyone()
                        ? line
                        : new Line(line.turn(), line.phase(), Audience.NOBODY, line.text()))
                .toList();
        linesRead = all.size();
        return lines;
    }

    /** False if nothing has happened but a pass in a window, which runs no rule. */
    boolean hasMoved(Pause pause) {
        List<Object> before = position;
        position = List.of(pause.event(), pause.changes());
        return pause.window().isEmpty() || !position.equals(before);
    }
}
