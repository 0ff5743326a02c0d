package org.sietch.kernel.engine;

import com.fasterxml.jackson.databind.node.NullNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Few;
import org.sietch.kernel.Line;
import org.sietch.kernel.Outcome;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.prompt.Amount;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.OpenWindow;
import org.sietch.kernel.prompt.Prompt;
import org.sietch.kernel.prompt.Routine;
import org.sietch.kernel.prompt.WindowKind;

/** Writes what clients receive. Each view is built up from one viewer's table, never cut down from the truth. */
public final class Views {
    private Views() {}

    private record Awaiting(
            String event,
            Text title,
            List<Seat> seats,
            @Nullable String window,
            boolean timed) {}

    private record Asked(String event, Text title, @Nullable String window, List<Map<String, Object>> actions) {}

    private record Standing(
            @Nullable String window,
            @Nullable String routine,
            @Nullable Integer limit,
            Orders.Until until) {}

    private record Habit(
            String id,
            Text name,
            Text about,
            boolean usual,
            @Nullable Amount limits) {}

    private record Told(int n, int turn, String phase, boolean secret, String key, Text text) {}

    private record PowerEntry(
            String id, Text name, String rule, @Nullable Seat faction) {}

    private record Entry(String id, Text name) {}

    private record Page(String id, String markdown) {}

    /** The view at a pause with no standing orders, as JSON. A null viewer is a spectator. */
    public static String view(Pause pause, @Nullable Seat viewer) {
        return json(pause, Orders.NONE, viewer).toString();
    }

    /** A spectator's view with every secret shown, as JSON. It is for the review of a game that has since ended. */
    public static String everything(Pause pause) {
        return json(pause, pause.table(), Orders.NONE, null).toString();
    }

    static ViewJson json(Pause pause, Orders orders, @Nullable Seat viewer) {
        return json(pause, pause.table().seenBy(viewer), orders, viewer);
    }

    private static ViewJson json(Pause pause, Table table, Orders orders, @Nullable Seat viewer) {
        Map<String, List<String>> written = new LinkedHashMap<>();
        fields(pause, table, orders, viewer).forEach((field, value) -> {
            if (value != null) written.put(field, pause.fragments().json(value));
        });
        return new ViewJson(written);
    }

    private static Map<String, @Nullable Object> fields(
            Pause pause, Table table, Orders orders, @Nullable Seat viewer) {
        Map<String, @Nullable Object> view = new LinkedHashMap<>();
        view.put("turn", table.turn());
        view.put("phase", table.phase());
        view.put("over", pause.over());
        view.put("winners", table.outcome().map(Outcome::winners).orElse(List.of()));
        view.put("outcome", table.outcome().map(Outcome::reason).orElse(null));
        view.put("you", viewer);
        Round round = pause.round();
        if (round != null) view.put("awaiting", pause.fragments().once(round, () -> awaiting(round)));
        view.put(
                "prompts",
                viewer == null ? List.of() : Few.from(pause.prompt(viewer).map(Views::asked)));
        view.put("anytime", viewer == null ? List.of() : anytime(pause, orders, viewer));
        view.put(
                "orders",
                viewer == null
                        ? List.of()
                        : Few.from(orders.of(viewer, table))
                                .map(order ->
                                        new Standing(order.window(), order.routine(), order.limit(), order.until())));
        pause.rules()
                .views
                .forEach((field, section) ->
                        view.putIfAbsent(field, table.recall(section, field).orElse(null)));
        pause.rules()
                .windowViews
                .forEach((field, declared) -> view.putIfAbsent(
                        field,
                        openWindow(pause, viewer)
                                .filter(window -> window.topic().equals(declared.topic()))
                                .map(window -> declared.section().apply(table, window))
                                .orElse(NullNode.getInstance())));
        return view;
    }

    private static Awaiting awaiting(Round round) {
        String window = round.window == null ? null : round.window.kind().id();
        return new Awaiting(round.id, round.title, round.shown.get(), window, round.awaitsDeadline);
    }

    private static Optional<OpenWindow> openWindow(Pause pause, @Nullable Seat viewer) {
        Round round = pause.round();
        if (round == null || round.window == null) return Optional.empty();
        List<Draft> actions = viewer == null
                ? List.of()
                : pause.prompt(viewer).map(Prompt::actions).orElse(List.of());
        return Optional.of(new OpenWindow(
                round.id,
                round.window.topic(),
                viewer != null && round.shown.get().contains(viewer),
                Few.from(actions).map(Draft::type)));
    }

    /** The lines that a viewer may read, as JSON, leaving out the first {@code since} of them. */
    public static String chronicle(Pause pause, @Nullable Seat viewer, int since) {
        return told(pause, pause.readable(viewer, since), since);
    }

    /** The same with the private lines of every seat. */
    public static String everyLine(Pause pause, int since) {
        List<Line> lines = pause.chronicle();
        return told(pause, lines.subList(Math.min(since, lines.size()), lines.size()), since);
    }

    /** One field of a view between two phases, with every secret shown. It is {@code null} if no bundle fills it. */
    public static String section(Checkpoint checkpoint, String field) {
        var section = checkpoint.rules.views.get(field);
        Object value = section == null
                ? null
                : checkpoint.table().recall(section, field).orElse(null);
        return value == null ? "null" : checkpoint.rules.texts().json(value);
    }

    private static String told(Pause pause, List<Line> lines, int since) {
        List<Told> told = new ArrayList<>();
        for (Line line : lines) {
            told.add(new Told(
                    since + told.size(),
                    line.turn(),
                    line.phase(),
                    !line.audience().everyone(),
                    line.text().id(),
                    line.text()));
        }
        return pause.rules().texts().json(told);
    }

    /** The rules pages of a game's bundles, as JSON. They outweigh the whole catalog, so they are fetched apart. */
    public static String reference(Pause pause) {
        return pause.rules()
                .texts()
                .json(Few.from(pause.rules().inPlay)
                        .flatMap(manifest -> Few.from(manifest.reference.entrySet()))
                        .map(page -> new Page(page.getKey(), page.getValue())));
    }

    /** What never changes during a game, as JSON. */
    public static String catalog(Pause pause) {
        Ruleset rules = pause.rules();
        Table table = pause.table().seenBy(null);
        Map<String, Object> catalog = new LinkedHashMap<>();
        catalog.put("phases", Few.from(rules.turn).map(id -> new Entry(id, Text.ref("phase", id))));
        catalog.put("windows", Few.from(table.all(WindowKind.ALL)).map(kind -> new Entry(kind.id(), kind.text())));
        catalog.put(
                "routines",
                Few.from(table.all(Routine.ALL))
                        .map(routine -> new Habit(
                                routine.id(),
                                routine.text(),
                                Text.of("routine." + routine.id() + ".about"),
                                routine.usual(),
                                routine.limits())));
        catalog.put(
                "powers",
                Few.from(rules.powers())
                        .map(power -> new PowerEntry(
                                power.id(),
                                power.text(),
                                power.rule().orElseThrow(),
                                power.owner().orElse(null))));
        catalog.put("why", rules.texts().grounds());
        rules.catalog.forEach((field, section) -> catalog.putIfAbsent(field, section.apply(table)));
        return rules.texts().json(catalog);
    }

    private static Asked asked(Prompt prompt) {
        return new Asked(
                prompt.event(),
                prompt.title(),
                prompt.window(),
                Few.from(prompt.actions()).map(action -> action.describe(Map.of())));
    }

    private static List<Object> anytime(Pause pause, Orders orders, Seat seat) {
        List<Object> forms = new ArrayList<>();
        for (Draft draft : pause.anytime(seat)) {
            Map<String, Object> form = draft.describe(Map.of());
            form.put("event", draft.event());
            forms.add(form);
        }
        if (!pause.over())
            forms.addAll(
                    pause.rules().orderForms.written(orders, seat, pause.rules().texts()));
        return forms;
    }
}
