package org.sietch.kernel.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.sietch.kernel.Game;
import org.sietch.kernel.Index;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Derived;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Registry;

/** The declarations of one game while they are being put together. Nothing may be declared twice. */
final class Assembly {
    final Map<String, Power> powers = new HashMap<>(512);
    final Slots<Index<Object>> registries = new Slots<>(64);
    final Set<String> sharedContent = new HashSet<>();
    final IdentityHashMap<Class<?>, Object> procedures = new IdentityHashMap<>();
    final List<Consumer<Game>> preparations = new ArrayList<>();
    final Map<String, Consumer<Game>> phases = new LinkedHashMap<>();
    final List<String> openings = new ArrayList<>();
    final List<String> turn = new ArrayList<>();
    final Map<String, Derived<String, Optional<Object>>> views = new TreeMap<>();
    final Map<String, Ruleset.WindowView> windowViews = new TreeMap<>();
    final Map<String, Function<Table, Object>> catalog = new TreeMap<>();

    void register(Registry<?> registry, String id, Object item) {
        Index<Object> items = registries.get(registry);
        if (items == null) items = registries.put(registry, new Index<>(16));
        if (items.get(id) != null) throw declaredTwice(id);
        items.put(id, item);
    }

    static <K, V> void putOnce(Map<K, V> map, K key, V value) {
        if (map.putIfAbsent(key, value) != null) throw declaredTwice(key);
    }

    private static IllegalArgumentException declaredTwice(Object key) {
        return new IllegalArgumentException(key + " is declared twice");
    }
}
