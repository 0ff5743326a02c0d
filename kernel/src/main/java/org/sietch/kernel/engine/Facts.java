package org.sietch.kernel.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Index;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.hook.Power;

/** What rules remember, and which powers stand cancelled. */
final class Facts {
    record Cancellation(String power, Seat beneficiary, Lifetime lifetime) {}

    /** The facts of one name. Most have no subject or one for each seat, so a scan beats hashing. */
    private static final class Family extends Source {
        FactEntry[] entries = new FactEntry[0];

        int indexOf(String subject) {
            if (entries.length == 0) return -1;
            for (int i = 0, hash = subject.hashCode(); i < entries.length; i++) {
                if (entries[i].subjectHash == hash && entries[i].subject.equals(subject)) return i;
            }
            return -1;
        }

        void remove(int index) {
            FactEntry[] fewer = Arrays.copyOf(entries, entries.length - 1);
            System.arraycopy(entries, index + 1, fewer, index, fewer.length - index);
            entries = fewer;
        }
    }

    private final Json json;
    private final Memory memory;
    private final Index<Family> families = new Index<>(128);

    /** Those that hold a fact, which are all that an expiry need look at. */
    private final List<Family> inUse = new ArrayList<>();

    private final List<Cancellation> cancellations;

    Facts(Json json, Memory memory, List<FactEntry> stored, List<Cancellation> cancellations) {
        this.json = json;
        this.memory = memory;
        this.cancellations = new ArrayList<>(cancellations);
        for (FactEntry entry : stored) add(family(entry.name), entry);
    }

    <T> Optional<T> get(Fact<T> fact, Reader reader) {
        Family family = family(fact.name());
        int index = family.indexOf(fact.subject());
        if (index < 0) return Optional.empty();
        FactEntry entry = family.entries[index];
        return reader.mayKnow(entry.audience) ? entry.read(fact, json) : Optional.empty();
    }

    <T> List<T> every(Fact<T> fact, Reader reader) {
        FactEntry[] entries = family(fact.name()).entries;
        if (entries.length == 0) return Few.of();
        List<T> known = new ArrayList<>(entries.length);
        for (FactEntry entry : entries) {
            if (reader.mayKnow(entry.audience)) entry.read(fact, json).ifPresent(known::add);
        }
        return Few.from(known);
    }

    /** True if this changed anything. */
    <T> boolean set(Fact<T> fact, T value, Audience audience) {
        Family family = family(fact.name());
        int index = family.indexOf(fact.subject());
        if (index < 0) {
            add(family, new FactEntry(fact, value, audience));
        } else {
            FactEntry before = family.entries[index];
            if (before.audience.equals(audience)
                    && before.lifetime.equals(fact.lifetime())
                    && before.read(fact, json).orElseThrow().equals(value)) return false;
            family.entries[index] = new FactEntry(fact, value, audience);
        }
        memory.changed(family);
        return true;
    }

    boolean clear(Fact<?> fact) {
        Family family = family(fact.name());
        int index = family.indexOf(fact.subject());
        if (index < 0) return false;
        family.remove(index);
        if (family.entries.length == 0) inUse.remove(family);
        memory.changed(family);
        return true;
    }

    void expire(Lifetime lifetime) {
        for (int i = inUse.size() - 1; i >= 0; i--) {
            Family family = inUse.get(i);
            for (int index = family.entries.length - 1; index >= 0; index--) {
                if (!family.entries[index].lifetime.name().equals(lifetime.name())) continue;
                family.remove(index);
                memory.changed(family);
            }
            if (family.entries.length == 0) inUse.remove(i);
        }
        if (anyCancelled()
                && cancellations.removeIf(
                        cancellation -> cancellation.lifetime().equals(lifetime))) memory.clear();
    }

    void cancel(String power, Seat beneficiary, Lifetime lifetime) {
        cancellations.add(new Cancellation(power, beneficiary, lifetime));
        memory.clear();
    }

    boolean anyCancelled() {
        return !cancellations.isEmpty();
    }

    boolean cancelled(Power power, Seat beneficiary) {
        for (int i = 0; i < cancellations.size(); i++) {
            Cancellation cancellation = cancellations.get(i);
            if (cancellation.power().equals(power.id())
                    && cancellation.beneficiary().equals(beneficiary)) return true;
        }
        return false;
    }

    long hash() {
        long sum = 0;
        for (Family family : inUse) {
            for (FactEntry entry : family.entries) sum += entry.hash(json);
        }
        for (Cancellation each : cancellations)
            sum = Hash.mix(
                    Hash.mix(Hash.mix(sum, each.power()), each.beneficiary().id()),
                    each.lifetime().name());
        return sum;
    }

    List<FactEntry> stored() {
        List<FactEntry> entries = new ArrayList<>();
        for (Family family : inUse) Collections.addAll(entries, family.entries);
        return entries;
    }

    List<Cancellation> storedCancellations() {
        return List.copyOf(cancellations);
    }

    /** A name with no fact gets one too, since an answer may depend on its absence. */
    private Family family(String name) {
        Family family = families.get(name);
        if (family == null) family = families.put(name, new Family());
        memory.read(family);
        return family;
    }

    private void add(Family family, FactEntry entry) {
        if (family.entries.length == 0) inUse.add(family);
        family.entries = Arrays.copyOf(family.entries, family.entries.length + 1);
        family.entries[family.entries.length - 1] = entry;
    }
}
