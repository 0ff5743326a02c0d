package org.sietch.kernel.prompt;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.sietch.kernel.Few;
import org.sietch.kernel.Text;

/** Several different options. Its JSON value is a list of their ids. */
public record SomeOf<T>(List<Option<T>> options, int min, int max) implements Choice<List<T>> {
    public SomeOf {
        Wire.requireRange(min, max);
    }

    @Override
    public List<T> read(String field, Object json) {
        if (!(json instanceof List<?> ids)) throw Wire.wrongType(field, "a list of option ids");
        List<Option<T>> chosen = Few.from(ids).map(id -> Wire.option(field, options, id));
        if (new HashSet<>(ids).size() < ids.size()) throw Refusal.illegal(Text.of("refusal.twice", Text.quote(field)));
        Wire.within(field, ids.size(), min, max);
        return Few.from(options).filter(chosen::contains).map(Option::value);
    }

    @Override
    public Optional<Object> preset() {
        if (min == 0) return Optional.of(List.of());
        return min == openIds().size() ? Optional.of(openIds()) : Optional.empty();
    }

    @Override
    public Object sample(RandomGenerator random) {
        List<String> ids = new ArrayList<>(openIds());
        int keep = random.nextInt(min, max + 1);
        while (ids.size() > keep) ids.remove(random.nextInt(ids.size()));
        return ids;
    }

    @Override
    public Map<String, Object> describe() {
        Map<String, Object> json = Wire.range("some", min, max);
        json.put("options", Few.from(options).map(Wire::describe));
        return json;
    }

    private List<String> openIds() {
        return Few.from(options).filter(Option::open).map(Option::id);
    }
}
