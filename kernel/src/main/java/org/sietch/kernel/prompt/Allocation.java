package org.sietch.kernel.prompt;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.sietch.kernel.Few;

/** A total spread over slots. Its JSON value maps slot ids to counts, and may leave out empty slots. */
public record Allocation<T>(List<Slot<T>> slots, int min, int max) implements Choice<Map<T, Integer>> {
    /** One thing that can be counted, and how many of it there are. */
    public record Slot<T>(Option<T> option, int max) {}

    public Allocation {
        Wire.requireRange(min, max);
    }

    /** Returns the slots that are not empty, in the order they were offered. */
    @Override
    public Map<T, Integer> read(String field, Object json) {
        if (!(json instanceof Map<?, ?> counts)) throw Wire.wrongType(field, "an object of counts");
        List<Option<T>> options = Few.from(slots).map(Slot::option);
        counts.forEach((id, count) -> {
            Wire.whole(field, count);
            Wire.option(field, options, id);
        });
        Map<T, Integer> chosen = new LinkedHashMap<>();
        int total = 0;
        for (Slot<T> slot : slots) {
            Object given = counts.get(slot.option().id());
            int count = given == null ? 0 : Wire.within(slot.option().id(), Wire.whole(field, given), 0, slot.max());
            if (count > 0) chosen.put(slot.option().value(), count);
            total += count;
        }
        Wire.within(field, total, min, max);
        return chosen;
    }

    /** The smallest total, taken from the first slots. */
    @Override
    public Optional<Object> preset() {
        return Optional.of(fill(min));
    }

    /** The JSON value that takes a total from the slots in their order. */
    public Map<String, Integer> fill(int total) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        int left = total;
        for (Slot<T> slot : slots) {
            int count = Math.min(left, slot.max());
            if (count > 0) counts.put(slot.option().id(), count);
            left -= count;
        }
        return counts;
    }

    @Override
    public Object sample(RandomGenerator random) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        List<Slot<T>> open = new ArrayList<>(slots);
        for (int left = random.nextInt(min, max + 1); left > 0; left--) {
            int index = random.nextInt(open.size());
            Slot<T> slot = open.get(index);
            if (counts.merge(slot.option().id(), 1, Integer::sum) == slot.max()) open.remove(index);
        }
        return counts;
    }

    @Override
    public Map<String, Object> describe() {
        Map<String, Object> json = Wire.range("allocation", min, max);
        json.put("slots", Few.from(slots).map(Allocation::describe));
        return json;
    }

    private static Map<String, Object> describe(Slot<?> slot) {
        Map<String, Object> json = Wire.describe(slot.option());
        json.put("max", slot.max());
        return json;
    }
}
