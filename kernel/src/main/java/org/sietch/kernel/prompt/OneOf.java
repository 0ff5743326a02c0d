package org.sietch.kernel.prompt;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.sietch.kernel.Few;

/** Exactly one option. Its JSON value is the option's id. */
public record OneOf<T>(List<Option<T>> options) implements Choice<T> {
    public OneOf {
        if (!Option.anyOpen(options)) throw new IllegalArgumentException("A choice has no open option");
    }

    public List<Option<T>> open() {
        return Few.from(options).filter(Option::open);
    }

    @Override
    public T read(String field, Object json) {
        return Wire.option(field, options, json).value();
    }

    @Override
    public Optional<Object> preset() {
        List<Option<T>> open = open();
        return Few.from(open)
                .first(option -> open.size() == 1 || option.id().equals(Option.NONE))
                .map(Option::id);
    }

    @Override
    public Object sample(RandomGenerator random) {
        List<Option<T>> open = open();
        return open.get(random.nextInt(open.size())).id();
    }

    @Override
    public Map<String, Object> describe() {
        Map<String, Object> json = Wire.kind("one");
        json.put("options", Few.from(options).map(Wire::describe));
        return json;
    }
}
