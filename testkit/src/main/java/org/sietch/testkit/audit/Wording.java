package org.sietch.testkit.audit;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.sietch.kernel.Line;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.engine.Fault;
import org.sietch.kernel.engine.GameFailure;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.engine.Texts;
import org.sietch.kernel.engine.Views;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Input;

/** Checks that whatever a client can be sent can be built, and has words for every text in it. */
final class Wording {
    private static final String MARK = "\"kind\":\"" + Texts.MISSING + "\",\"id\":\"";

    private int linesRead;

    void checkChronicle(Pause pause) {
        List<Line> lines = pause.chronicle();
        for (; linesRead < lines.size(); linesRead++)
            require(pause, lines.get(linesRead).text(), "the chronicle");
    }

    void checkCatalog(Pause pause) {
        require(pause, Views.catalog(pause), "the catalog");
    }

    /** A view shows only a form's first fields, so each form is also filled to its end. */
    void checkViews(Pause pause, RandomGenerator random) {
        for (Seat viewer : Audit.viewers(pause.table().setup())) {
            require(pause, Views.view(pause, viewer), "the view of " + Audit.nameOf(viewer));
            if (viewer == null) continue;
            Set<List<String>> offered = new HashSet<>();
            for (Draft draft : Probes.forms(pause, viewer)) {
                // An input names its action by type, so a second of the same type could never be sent.
                if (!offered.add(List.of(draft.event(), draft.type())))
                    throw new GameFailure(viewer.id() + " is offered two actions of the type " + draft.type());
                Input filled = Probes.filled(draft, random);
                require(pause, pause.rules().texts().json(draft.describe(filled.fields())), "the form " + draft.type());
            }
        }
    }

    static void require(Pause pause, Text text, String where) {
        List<String> keys = pause.rules().texts().missing(text);
        if (!keys.isEmpty())
            throw missing(keys.get(0), where).blaming(Fault.MISSING_TEXT, Diagnosis.telling(pause, text));
    }

    private static void require(Pause pause, String json, String where) {
        int mark = json.indexOf(MARK);
        if (mark < 0) return;
        int start = mark + MARK.length();
        throw missing(json.substring(start, json.indexOf('"', start)), where)
                .blaming(Fault.MISSING_TEXT, Diagnosis.wording(pause, MARK));
    }

    private static GameFailure missing(String key, String where) {
        return new GameFailure("The text " + key + " is missing, in " + where);
    }
}
