package org.sietch.testkit.check;

import java.lang.StackWalker.StackFrame;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sietch.api.content.Card;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.nexus.NexusCard;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.Table;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Manifest;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Registry;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.OpenWindow;

/** Everything that one bundle's rules declare, and where in its code. No game is played to learn it. */
final class Declarations {
    static final String POWER = "power";

    private final Map<List<String>, Entry> entries = new LinkedHashMap<>();
    private final Map<String, Power> powers = new TreeMap<>();
    private final Map<String, Card> cards = new TreeMap<>();
    private final Set<String> rulesCited = new TreeSet<>();

    /**
     * One id.
     *
     * @param shared the id under which it was declared with {@link Rules#once}, if it was
     */
    record Entry(String kind, String id, @Nullable String shared, Class<?> source, String where) {}

    /** Some rules are declared only in some games, so this reads them for both bands with everything in play. */
    Declarations(Manifest bundle, Library library) {
        List<Setup.Player> everyone = library.bundles().stream()
                .flatMap(each -> each.factions().keySet().stream())
                .map(id -> new Setup.Player(new Seat(id), true, null))
                .toList();
        List<String> modules = library.bundles().stream()
                .flatMap(each -> each.modules().keySet().stream())
                .toList();
        for (Setup.Band band : Setup.Band.values()) {
            Setup setup = new Setup("check", band, everyone, modules, Setup.Pace.CONFIRM);
            bundle.factions().forEach((id, rules) -> rules.declare(new Recorder(setup, new Seat(id), null)));
            bundle.modules().values().forEach(rules -> rules.declare(new Recorder(setup, null, null)));
        }
    }

    Collection<Entry> entries() {
        return entries.values();
    }

    Optional<Entry> find(String kind, String id) {
        return Optional.ofNullable(entries.get(List.of(kind, id)));
    }

    /** General rules included, by id. */
    Collection<Power> powers() {
        return powers.values();
    }

    Collection<Card> cards() {
        return cards.values();
    }

    /** The rules that its Homeworlds and Nexus cards link to. */
    Set<String> rulesCited() {
        return rulesCited;
    }

    private final class Recorder implements Rules {
        private final Setup setup;
        private final @Nullable Seat faction;
        private final @Nullable String shared;

        Recorder(Setup setup, @Nullable Seat faction, @Nullable String shared) {
            this.setup = setup;
            this.faction = faction;
            this.shared = shared;
        }

        @Override
        public Setup setup() {
            return setup;
        }

        @Override
        public Power power(String id, String rule) {
            return add(new Power(id, rule, faction));
        }

        @Override
        public Power openPower(String id, String rule) {
            return add(new Power(id, rule, null));
        }

        @Override
        public Power rule(String id) {
            return add(new Power(id, null, null));
        }

        @Override
        public <T> void register(Registry<T> registry, T item) {
            note(registry.toString(), registry.idOf(item));
            if (item instanceof Card card) cards.put(card.id(), card);
            if (item instanceof Homeworld world)
                rulesCited.addAll(List.of(world.high().rule(), world.low().rule(), world.occupiedRule()));
            if (item instanceof NexusCard card)
                rulesCited.addAll(List.of(card.cunning(), card.betrayal(), card.secretAlly()));
        }

        @Override
        public void once(String id, Feature content) {
            content.declare(new Recorder(setup, faction, id));
        }

        @Override
        public <P> void provide(Class<P> procedure, P implementation) {
            note("procedure", procedure.getName());
        }

        @Override
        public void prepare(Consumer<Game> step) {}

        @Override
        public void opening(String id, Consumer<Game> phase) {
            note("phase", id);
        }

        @Override
        public void phase(String id, Consumer<Game> phase) {
            note("phase", id);
        }

        @Override
        public void view(String field, Function<Table, @Nullable Object> section) {
            note("view field", field);
        }

        @Override
        public void windowView(String field, String topic, BiFunction<Table, OpenWindow, Object> section) {
            note("view field", field);
        }

        @Override
        public void catalog(String field, Function<Table, Object> section) {
            note("catalog field", field);
        }

        private Power add(Power power) {
            note(POWER, power.id());
            powers.put(power.id(), power);
            return power;
        }

        private void note(String kind, String id) {
            entries.computeIfAbsent(List.of(kind, id), key -> {
                StackFrame caller = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                        .walk(frames -> frames.filter(frame -> inABundle(frame.getClassName()))
                                .findFirst())
                        .orElseThrow();
                boolean inData = Stream.of(BundleCheck.class, Inspection.class)
                        .map(Class::getName)
                        .anyMatch(caller.getClassName()::equals);
                String where = inData ? "its data" : caller.getFileName() + ":" + caller.getLineNumber();
                return new Entry(kind, id, shared, caller.getDeclaringClass(), where);
            });
        }
    }

    static boolean inABundle(String className) {
        return Stream.of("java.", "org.sietch.kernel.", "org.sietch.api.", Declarations.class.getName())
                .noneMatch(className::startsWith);
    }
}
