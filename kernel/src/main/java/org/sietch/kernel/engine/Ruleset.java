package org.sietch.kernel.engine;

import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Index;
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
import org.sietch.kernel.prompt.OpenWindow;
import org.sietch.kernel.prompt.Routine;
import org.sietch.kernel.prompt.WindowKind;

/** The rules of one game: what its modules and seated factions declared. Nothing else of a bundle reaches it. */
public final class Ruleset {
    private final Setup setup;
    private final Texts texts;
    final Json json;
    final Few<Seat> seats;
    final boolean traced;
    final OrderForms orderForms;
    final List<Manifest> inPlay;
    final List<Consumer<Game>> preparations;
    final Map<String, Consumer<Game>> phases;
    final List<String> openings;
    final List<String> turn;
    final Map<String, Derived<String, Optional<Object>>> views;
    final Map<String, WindowView> windowViews;
    final Map<String, Function<Table, Object>> catalog;

    /** By id. */
    private final List<Power> powers;

    private final Slots<Index<Object>> registries;
    private final Index<Object> placeKinds;
    private final IdentityHashMap<Class<?>, Object> procedures;

    /** For the turn order that was asked for last. */
    private volatile Hooks hooks;

    record WindowView(String topic, BiFunction<Table, OpenWindow, Object> section) {}

    Ruleset(Library library, Setup setup) {
        this.setup = setup;
        json = library.json;
        seats = Few.from(setup.seats());
        traced = library.traced;
        inPlay = library.manifests.stream()
                .filter(manifest -> manifest.serves(setup))
                .toList();
        texts = library.texts(inPlay);
        Assembly all = new Assembly();
        for (String module : setup.modules())
            library.declared(feature(module, manifest -> manifest.modules), setup, null)
                    .addTo(all);
        for (Seat seat : seats)
            library.declared(feature(seat.id(), manifest -> manifest.factions), setup, seat)
                    .addTo(all);
        if (all.turn.isEmpty()) throw new IllegalArgumentException("No module declares a phase");
        preparations = all.preparations;
        phases = all.phases;
        openings = all.openings;
        turn = all.turn;
        views = all.views;
        windowViews = all.windowViews;
        catalog = all.catalog;
        registries = all.registries;
        procedures = all.procedures;
        placeKinds = Objects.requireNonNullElse(registries.get(PlaceKind.ALL), new Index<>(2));
        powers = all.powers.values().stream()
                .filter(power -> power.appliesTo(setup))
                .sorted(Comparator.comparing(Power::id))
                .toList();
        hooks = new Hooks(powers, seats);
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
        Index<Object> items = registries.get(registry);
        return items == null ? Few.of() : (List<T>) items.values();
    }

    @SuppressWarnings("unchecked")
    <T> Optional<T> find(Registry<T> registry, String id) {
        Index<Object> items = registries.get(registry);
        return Optional.ofNullable(items == null ? null : (T) items.get(id));
    }

    PlaceKind kindOf(Place place) {
        PlaceKind kind = (PlaceKind) placeKinds.get(place.kind());
        if (kind == null) throw new IllegalArgumentException("No bundle declares the place kind " + place.kind());
        return kind;
    }

    <P> P procedure(Class<P> type) {
        Object procedure = procedures.get(type);
        if (procedure == null) throw new IllegalArgumentException("No bundle provides " + type.getSimpleName());
        return type.cast(procedure);
    }

    private Feature feature(String id, Function<Manifest, Map<String, Feature>> features) {
        return inPlay.stream()
                .map(manifest -> features.apply(manifest).get(id))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No installed bundle brings " + id));
    }

    private static <T extends Named> List<T> byId(List<T> items) {
        return items.stream().sorted(Comparator.comparing(Named::id)).toList();
    }
}
