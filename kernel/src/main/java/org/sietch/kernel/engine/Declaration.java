package org.sietch.kernel.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Derived;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Registry;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.OpenWindow;

/**
 * What one faction or module declared. Every game whose setup answers its questions alike can use it again, and so
 * shares its powers and hooks.
 */
final class Declaration implements Rules {
    private static final String TOO_LATE = "Once the rules are declared, ask the table for the setup";

    private final List<Consumer<Assembly>> steps = new ArrayList<>();
    private final List<Predicate<Setup>> conditions = new ArrayList<>();
    private final @Nullable Seat faction;
    private @Nullable Setup setup;
    private boolean general = true;

    /** @param faction the owner of its advantages, or null for a module */
    Declaration(Feature feature, Setup setup, @Nullable Seat faction) {
        this.setup = setup;
        this.faction = faction;

        feature.declare(this);
        if (general) this.setup = null;
    }

    boolean servesOtherGames() {
        return general;
    }

    boolean serves(Setup other) {
        for (Predicate<Setup> condition : conditions) {
            if (!condition.test(other)) return false;
        }
        return true;
    }

    void addTo(Assembly assembly) {
        for (Consumer<Assembly> step : steps) step.accept(assembly);
    }

    @Override
    public Setup setup() {
        general = false;
        return Objects.requireNonNull(setup, TOO_LATE);
    }

    @Override
    public boolean meets(Predicate<Setup> condition) {
        boolean met = condition.test(Objects.requireNonNull(setup, TOO_LATE));
        conditions.add(met ? condition : condition.negate());
        return met;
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
        String id = registry.idOf(item);
        steps.add(all -> all.register(registry, id, item));
    }

    @Override
    public void once(String id, Feature content) {
        Declaration shared = new Declaration(content, Objects.requireNonNull(setup, TOO_LATE), faction);
        conditions.addAll(shared.conditions);
        general &= shared.general;
        steps.add(all -> {
            if (all.sharedContent.add(id)) shared.addTo(all);
        });
    }

    @Override
    public <P> void provide(Class<P> procedure, P implementation) {
        steps.add(all -> Assembly.putOnce(all.procedures, procedure, implementation));
    }

    @Override
    public void prepare(Consumer<Game> step) {
        steps.add(all -> all.preparations.add(step));
    }

    @Override
    public void opening(String id, Consumer<Game> phase) {
        steps.add(all -> {
            Assembly.putOnce(all.phases, id, phase);
            all.openings.add(id);
        });
    }

    @Override
    public void phase(String id, Consumer<Game> phase) {
        steps.add(all -> {
            Assembly.putOnce(all.phases, id, phase);
            all.turn.add(id);
        });
    }

    @Override
    public void view(String field, Function<Table, @Nullable Object> section) {
        Derived<String, Optional<Object>> kept = Derived.of((table, name) -> Optional.ofNullable(section.apply(table)));
        steps.add(all -> Assembly.putOnce(all.views, field, kept));
    }

    @Override
    public void windowView(String field, String topic, BiFunction<Table, OpenWindow, Object> section) {
        steps.add(all -> Assembly.putOnce(all.windowViews, field, new Ruleset.WindowView(topic, section)));
    }

    @Override
    public void catalog(String field, Function<Table, Object> section) {
        steps.add(all -> Assembly.putOnce(all.catalog, field, section));
    }

    private Power add(Power power) {
        steps.add(all -> Assembly.putOnce(all.powers, power.id(), power));
        return power;
    }
}
