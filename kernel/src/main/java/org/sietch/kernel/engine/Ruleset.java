package org.sietch.kernel.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Game;
import org.sietch.kernel.Named;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Derived;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Hook;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Registry;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.OpenWindow;
import org.sietch.kernel.prompt.Routine;
import org.sietch.kernel.prompt.WindowKind;

/** The rules of one game: what its modules and seated factions declared. Nothing else of a bundle reaches it. */
public final class Ruleset {
    private final Setup setup;
    private final Texts texts;
    final Json json;
    final List<Seat> seats;
    final boolean traced;
    final OrderForms orderForms;
    final Map<String, String> reference = new LinkedHashMap<>();
    final List<Consumer<Game>> preparations = new ArrayList<>();
    final Map<String, Consumer<Game>> phases = new LinkedHashMap<>();
    final List<String> openings = new ArrayList<>();
    final List<String> turn = new ArrayList<>();
    final Map<String, Derived<String, Optional<Object>>> views = new TreeMap<>();
    final Map<String, WindowView> windowViews = new TreeMap<>();
    final Map<String, Function<Table, Object>> catalog = new TreeMap<>();

    /** By id. */
    private final List<Power> powers;

    private final IdentityHashMap<Registry<?>, Index<Object>> registries = new IdentityHashMap<>();
    private final IdentityHashMap<Registry<?>, List<Object>> listings = new IdentityHashMap<>();
    private final Index<PlaceKind> placeKinds = new Index<>(64);

    private final Map<Class<?>, Object> procedures = new HashMap<>();

    /** For the turn order that was asked for last. */
    private volatile Hooks hooks;

    record WindowView(String topic, BiFunction<Table, OpenWindow, Object> section) {}

    Ruleset(Library library, Setup setup) {
        this.setup = setup;
        json = library.json;
        seats = List.copyOf(setup.seats());
        traced = library.traced;
        List<Manifest> inPlay = library.manifests.stream()
                .filter(manifest -> manifest.serves(setup))
                .toList();
        texts = library.texts(inPlay);
        inPlay.forEach(manifest -> reference.putAll(manifest.reference));
        Map<String, Power> declared = new HashMap<>(256);
        Set<String> sharedContent = new HashSet<>();
        for (String module : setup.modules()) {
            feature(inPlay, module, manifest -> manifest.modules)
                    .declare(new Declarations(null, declared, sharedContent));
        }
        for (Seat seat : setup.seats()) {
            feature(inPlay, seat.id(), manifest -> manifest.factions)
                    .declare(new Declarations(seat, declared, sharedContent));
        }
        if (turn.isEmpty()) throw new IllegalArgumentException("No module declares a phase");
        powers = declared.values().stream()
                .filter(power -> power.appliesTo(setup))
                .sorted(Comparator.comparing(Power::id))
                .toList();
        registries.forEach((registry, items) -> listings.put(registry, List.copyOf(items.values())));
        all(PlaceKind.ALL).forEach(kind -> placeKinds.put(kind.id(), "", kind));
        hooks = new Hooks(powers);
        orderForms = new OrderForms(byId(all(WindowKind.ALL)), byId(all(Routine.ALL)));
    }

    public Setup setup() {
        return setup;
    }

    public Texts texts() {
        return texts;
    }

    /** The advantages and card effects in play, by id. General rules are left out. */
    public List<Power> powers() {
        return powers.stream().filter(power -> power.rule().isPresent()).toList();
    }

    /** Every hook in play, those of general rules included. */
    public List<Hook> hooks() {
        return powers.stream().flatMap(power -> power.hooks().stream()).toList();
    }

    Hooks hooks(List<Seat> order) {
        Hooks sorted = hooks.sortedFor(order);
        hooks = sorted;
        return sorted;
    }

    @SuppressWarnings("unchecked") // register() takes only the registry's own type
    <T> List<T> all(Registry<T> registry) {
        return (List<T>) listings.getOrDefault(registry, List.of());
    }

    @SuppressWarnings("unchecked")
    <T> Optional<T> find(Registry<T> registry, String id) {
        Index<Object> items = registries.get(registry);
        return Optional.ofNullable(items == null ? null : (T) items.get(id));
    }

    PlaceKind kindOf(Place place) {
        PlaceKind kind = placeKinds.get(place.kind());
        if (kind == null) throw new IllegalArgumentException("No bundle declares the place kind " + place.kind());
        return kind;
    }

    <P> P procedure(Class<P> type) {
        Object procedure = procedures.get(type);
        if (procedure == null) throw new IllegalArgumentException("No bundle provides " + type.getSimpleName());
        return type.cast(procedure);
    }

    private static Feature feature(
            List<Manifest> manifests, String id, Function<Manifest, Map<String, Feature>> features) {
        return manifests.stream()
                .map(manifest -> features.apply(manifest).get(id))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No installed bundle brings " + id));
    }

    private static <T extends Named> List<T> byId(List<T> items) {
        return items.stream().sorted(Comparator.comparing(Named::id)).toList();
    }

    private static <K, V> void declareOnce(Map<K, V> map, K key, V value) {
        if (map.putIfAbsent(key, value) != null) throw declaredTwice(key);
    }

    private static IllegalArgumentException declaredTwice(Object key) {
        return new IllegalArgumentException(key + " is declared twice");
    }

    private final class Declarations implements Rules {
        private final @Nullable Seat faction;
        private final Map<String, Power> declared;
        private final Set<String> sharedContent;

        Declarations(@Nullable Seat faction, Map<String, Power> declared, Set<String> sharedContent) {
            this.declared = declared;
            this.sharedContent = sharedContent;
            this.faction = faction;
        }

        @Override
        public Setup setup() {
            return setup;
        }

        @Override
        public Power power(String id, String rule) {
            if (faction == null) throw new IllegalArgumentException(id + " has no faction to own it; use openPower");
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
            Index<Object> items = registries.computeIfAbsent(registry, key -> new Index<>(16));
            String id = registry.idOf(item);
            if (items.get(id) != null) throw declaredTwice(id);
            items.put(id, "", item);
        }

        @Override
        public void once(String id, Feature content) {
            if (sharedContent.add(id)) content.declare(this);
        }

        @Override
        public <P> void provide(Class<P> procedure, P implementation) {
            declareOnce(procedures, procedure, implementation);
        }

        @Override
        public void prepare(Consumer<Game> step) {
            preparations.add(step);
        }

        @Override
        public void opening(String id, Consumer<Game> phase) {
            declareOnce(phases, id, phase);
            openings.add(id);
        }

        @Override
        public void phase(String id, Consumer<Game> phase) {
            declareOnce(phases, id, phase);
            turn.add(id);
        }

        @Override
        public void view(String field, Function<Table, @Nullable Object> section) {
            declareOnce(views, field, Derived.of((table, name) -> Optional.ofNullable(section.apply(table))));
        }

        @Override
        public void windowView(String field, String topic, BiFunction<Table, OpenWindow, Object> section) {
            declareOnce(windowViews, field, new WindowView(topic, section));
        }

        @Override
        public void catalog(String field, Function<Table, Object> section) {
            declareOnce(catalog, field, section);
        }

        private Power add(Power power) {
            declareOnce(declared, power.id(), power);
            return power;
        }
    }
}
