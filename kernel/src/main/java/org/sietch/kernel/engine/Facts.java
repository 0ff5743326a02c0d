package org.sietch.kernel.engine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

    /** An entry, and its value in the type that its key declares once it has been read. */
    private static final class Cell {
        final Entry entry;
        Optional<?> typed = Optional.empty();

        Cell(Entry entry) {
            this.entry = entry;
        }
    }

    private final Json json;
    private final Map<Fact.Key, Cell> cells = new LinkedHashMap<>(256);
    private final List<Cancellation> cancellations;

    Facts(Json json, List<Entry> stored, List<Cancellation> cancellations) {
        this.json = json;
        this.cancellations = new ArrayList<>(cancellations);
        stored.forEach(entry -> cells.put(new Fact.Key(entry.name(), entry.subject()), new Cell(entry)));
    }

    @SuppressWarnings("unchecked") // set() and read() both give the key's own type
    <T> Optional<T> get(Fact<T> fact, Reader reader) {
        Cell cell = cells.get(fact.key());
        if (cell == null || !reader.mayKnow(cell.entry.audience())) return Optional.empty();
        if (cell.typed.isEmpty()) cell.typed = Optional.of(read(cell.entry.value(), fact));
        return (Optional<T>) cell.typed;
    }

    /** True if this changed anything. */
    <T> boolean set(Fact<T> fact, T value, Audience audience) {
        Cell cell = new Cell(new Entry(fact.key().name(), fact.key().subject(), fact.lifetime(), audience, value));
        cell.typed = Optional.of(value);
        Cell before = cells.put(fact.key(), cell);
        return before == null || !cell.entry.equals(before.entry);
    }

    boolean clear(Fact<?> fact) {
        return cells.remove(fact.key()) != null;
    }

    void expire(Lifetime lifetime) {
        cells.values().removeIf(cell -> cell.entry.lifetime().equals(lifetime));
        cancellations.removeIf(cancellation -> cancellation.lifetime().equals(lifetime));
    }

    void cancel(String power, Seat beneficiary, Lifetime lifetime) {
        cancellations.add(new Cancellation(power, beneficiary, lifetime));
    }

    boolean cancelled(Power power, Seat beneficiary) {
        for (int i = 0; i < cancellations.size(); i++) {
            Cancellation cancellation = cancellations.get(i);
            if (cancellation.power().equals(power.id())
                    && cancellation.beneficiary().equals(beneficiary)) return true;
        }
        return false;
    }

    List<Entry> stored() {
        List<Entry> entries = new ArrayList<>(cells.size());
        for (Cell cell : cells.values()) entries.add(cell.entry);
        return entries;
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
