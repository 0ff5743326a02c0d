package org.sietch.testkit.audit;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sietch.api.audit.Invariant;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.engine.Deed;
import org.sietch.kernel.engine.Fault;
import org.sietch.kernel.engine.GameFailure;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.engine.Texts;
import org.sietch.kernel.prompt.Draft;

/** Works out from what powers have done which of them may be behind a failure. Each list has the likeliest first. */
public final class Diagnosis {
    /** How far back {@link #latest} looks. */
    private static final int RECENT = 8;

    /** How often each form is filled in search of one that cannot be. */
    private static final int FILLINGS = 30;

    private Diagnosis() {}

    /** Whatever was thrown, with its trace. */
    public static GameFailure asFailure(Throwable thrown) {
        if (thrown instanceof GameFailure failure) return failure;
        GameFailure failure = new GameFailure(thrown.toString());
        failure.setStackTrace(thrown.getStackTrace());
        return thrown instanceof IncompatibleClassChangeError
                ? failure.blaming(Fault.WRONG_API_VERSION, List.of())
                : failure;
    }

    /** The power that is asking, and those that have just done something. */
    public static List<String> latest(Pause pause) {
        List<Deed> deeds = pause.deeds();
        return join(pause.asking(), lastFirst(deeds.subList(Math.max(0, deeds.size() - RECENT), deeds.size())));
    }

    /** For a failure at a pause that no check has explained. A form that cannot be filled breaks whoever reads it. */
    static GameFailure at(Pause pause, RuntimeException thrown, RandomGenerator random) {
        GameFailure failure = asFailure(thrown);
        if (failure.fault().isPresent()) return failure;
        for (Draft form : forms(pause)) {
            try {
                for (int i = 0; i < FILLINGS; i++) Probes.filled(form, random);
            } catch (GameFailure unfillable) {
                return unfillable.blaming(Fault.DEAD_END, offering(pause, form));
            }
        }
        return failure.blaming(Fault.BROKEN_RULE, pause.asking());
    }

    static List<String> offering(Pause pause, Draft form) {
        return join(form.power().stream().toList(), pause.asking());
    }

    /** Those that moved something to or from a place that a broken invariant reads, and then any that moved something. */
    static List<String> movers(List<Deed> deeds, Pause pause) {
        List<Object> read = Limits.broken(pause.table())
                .map(invariant -> readBy(invariant, pause.table()))
                .orElse(List.of());
        List<Deed> moves =
                deeds.stream().filter(deed -> deed.kind() == Deed.Kind.MOVED).toList();
        List<Deed> there = moves.stream()
                .filter(deed -> deed.what() instanceof List<?> places && !Collections.disjoint(places, read))
                .toList();
        return join(lastFirst(there), lastFirst(moves), pause.asking(), lastFirst(deeds));
    }

    private static List<Object> readBy(Invariant invariant, Table table) {
        List<Object> read = new ArrayList<>();
        InvocationHandler recorder = (proxy, method, arguments) -> {
            if (arguments != null) read.addAll(Arrays.asList(arguments));
            return method.invoke(table, arguments);
        };
        Table recorded =
                (Table) Proxy.newProxyInstance(Table.class.getClassLoader(), new Class<?>[] {Table.class}, recorder);
        return invariant.holds().test(recorded) ? List.of() : read;
    }

    static List<String> telling(Pause pause, Text text) {
        return lastFirst(
                pause.deeds().stream().filter(deed -> deed.what().equals(text)).toList());
    }

    /** The powers whose question or form, as a client gets it, holds a mark. */
    static List<String> wording(Pause pause, String mark) {
        Texts texts = pause.rules().texts();
        for (Seat seat : pause.pending()) {
            if (texts.json(pause.prompt(seat).orElseThrow().title()).contains(mark)) return pause.asking();
        }
        RandomGenerator random = new SplittableRandom(0);
        return forms(pause).stream()
                .filter(form -> texts.json(
                                form.describe(Probes.filled(form, random).fields()))
                        .contains(mark))
                .flatMap(form -> offering(pause, form).stream())
                .distinct()
                .toList();
    }

    /** For a replay that should have been the game that was played. */
    static List<String> diverging(Pause played, Pause replayed) {
        // The game that was played has been running for longer.
        int from = Math.min(
                lastSerial(played),
                replayed.deeds().isEmpty()
                        ? Integer.MAX_VALUE
                        : replayed.deeds().get(0).serial());
        return differing(played, replayed, deed -> deed.serial() >= from);
    }

    /** For two games that a viewer can tell apart. */
    static GameFailure leak(GameFailure failure, Pause one, Pause other, @Nullable Seat viewer) {
        List<String> byWords = differing(
                one,
                other,
                deed -> deed.audience().includes(viewer)
                        && (deed.kind() == Deed.Kind.TOLD || deed.kind() == Deed.Kind.SET));
        List<String> byPause = differing(one, other, deed -> deed.kind() == Deed.Kind.ASKED);
        // A game that skips a pause runs on, so that later powers differ as well.
        List<String> first = differing(one, other, deed -> deed.audience().includes(viewer));
        if (!byPause.isEmpty()
                && !waiting(one).equals(waiting(other))
                && byPause.contains(first.get(0))
                && !byWords.contains(first.get(0))) return failure.blaming(Fault.HOLDER_ONLY_PAUSE, first);
        List<String> byForm = viewer == null ? List.of() : join(onlyIn(one, other, viewer), onlyIn(other, one, viewer));
        return failure.blaming(Fault.LEAK, join(first, byForm, one.asking()));
    }

    private static List<Object> waiting(Pause pause) {
        return List.of(pause.event(), pause.pending(), pause.asking());
    }

    private static List<String> onlyIn(Pause one, Pause other, Seat seat) {
        List<Map<String, Object>> others = Probes.forms(other, seat).stream()
                .map(form -> form.describe(Map.of()))
                .toList();
        return Probes.forms(one, seat).stream()
                .filter(form -> !others.contains(form.describe(Map.of())))
                .flatMap(form -> form.power().stream())
                .toList();
    }

    /** The powers whose deeds are not the same in two games, from the first deed that differs onward. */
    private static List<String> differing(Pause one, Pause other, Predicate<Deed> counts) {
        List<Deed> ones = one.deeds().stream().filter(counts).toList();
        List<Deed> others = other.deeds().stream().filter(counts).toList();
        Set<String> powers = new LinkedHashSet<>();
        for (int i = 0; i < Math.max(ones.size(), others.size()); i++) {
            List<Deed> pair = Stream.concat(
                            ones.stream().skip(i).limit(1),
                            others.stream().skip(i).limit(1))
                    .toList();
            if (pair.size() == 2 && pair.get(0).equals(pair.get(1))) continue;
            pair.stream().sorted(Comparator.comparingInt(Deed::serial)).forEach(deed -> powers.add(deed.power()));
        }
        powers.removeIf(power -> deedsOf(power, ones).equals(deedsOf(power, others)));
        return List.copyOf(powers);
    }

    private static List<Deed> deedsOf(String power, List<Deed> deeds) {
        return deeds.stream().filter(deed -> deed.power().equals(power)).toList();
    }

    private static int lastSerial(Pause pause) {
        return pause.deeds().isEmpty()
                ? 0
                : pause.deeds().get(pause.deeds().size() - 1).serial();
    }

    private static List<Draft> forms(Pause pause) {
        List<Draft> forms = new ArrayList<>();
        for (Seat seat : pause.table().seats()) forms.addAll(Probes.forms(pause, seat));
        return forms;
    }

    private static List<String> lastFirst(List<Deed> deeds) {
        List<String> powers = new ArrayList<>(deeds.stream().map(Deed::power).toList());
        Collections.reverse(powers);
        return join(powers);
    }

    @SafeVarargs
    private static List<String> join(List<String>... lists) {
        Set<String> all = new LinkedHashSet<>();
        for (List<String> list : lists) all.addAll(list);
        return List.copyOf(all);
    }
}
