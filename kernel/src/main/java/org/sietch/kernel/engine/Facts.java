package org.sietch.kernel.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.hook.Power;

/** What rules remember, and which powers stand cancelled. */
final class Facts {
    /** A fact's value is whatever a rule set, or plain JSON after loading. */
    record Entry(String name, String subject, Lifetime lifetime, Audience audience, Object value) {}

    record Cancellation(String power, Seat beneficiary, Lifetime lifetime) {}

    private final Json json;
    private final Map<Fact.Key, Entry> entries = new LinkedHashMap<>();
    private final Map<Fact.Key, Object> typed = new HashMap<>();
    private final List<Cancellation> cancellations;

    Facts(Json json, List<Entry> stored, List<Cancellation> cancellations) {
        this.json = json;
        this.cancellations = new ArrayList<>(cancellations);
        stored.forEach(entry -> entries.put(new Fact.Key(entry.name(), entry.subject()), entry));
    }

    @SuppressWarnings("unchecked") // set() and read() both give the key's own type
    <T> Optional<T> get(Fact<T> fact, Predicate<Audience> mayKnow) {
        Entry entry = entries.get(fact.key());
        if (entry == null || !mayKnow.test(entry.audience())) return Optional.empty();
        return Optional.of((T) typed.computeIfAbsent(fact.key(), key -> read(entry.value(), fact)));
    }

    /** True if this changed anything. */
    <T> boolean set(Fact<T> fact, T value, Audience audience) {
        Entry entry = new Entry(fact.key().name(), fact.key().subject(), fact.lifetime(), audience, value);
        typed.put(fact.key(), value);
        return !entry.equals(entries.put(fact.key(), entry));
    }

    boolean clear(Fact<?> fact) {
        typed.remove(fact.key());
        return entries.remove(fact.key()) != null;
    }

    void expire(Lifetime lifetime) {
        entries.values().removeIf(entry -> entry.lifetime().equals(lifetime));
        typed.keySet().retainAll(entries.keySet());
        cancellations.removeIf(cancellation -> cancellation.lifetime().equals(lifetime));
    }

    void cancel(String power, Seat beneficiary, Lifetime lifetime) {
        cancellations.add(new Cancellation(power, beneficiary, lifetime));
    }

    boolean cancelled(Power power, Seat beneficiary) {
        for (Cancellation cancellation : cancellations) {
            if (cancellation.power().equals(power.id())
                    && cancellation.beneficiary().equals(beneficiary)) return true;
        }
        return false;
    }

    List<Entry> stored() {
        return List.copyOf(entries.values());
    }

    List<Cancellation> storedCancellations() {
        return List.copyOf(cancellations);
    }

    private Object read(Object value, Fact<?> fact) {
        boolean ready = fact.isList()
                ? value instanceof List<?> items && items.stream().allMatch(fact.type()::isInstance)
                : fact.type().isInstance(value);
        return ready ? value : json.convert(value, fact);
    }
}
