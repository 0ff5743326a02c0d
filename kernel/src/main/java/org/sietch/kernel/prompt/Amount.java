package org.sietch.kernel.prompt;

import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** A whole number. */
public record Amount(int min, int max) implements Choice<Integer> {
    public Amount {
        Wire.requireRange(min, max);
    }

    @Override
    public Integer read(String field, Object json) {
        return Wire.within(field, Wire.whole(field, json), min, max);
    }

    @Override
    public Optional<Object> preset() {
        return Optional.of(min);
    }

    @Override
    public Object sample(RandomGenerator random) {
        return random.nextInt(min, max + 1);
    }

    @Override
    public Map<String, Object> describe() {
        return Wire.range("number", min, max);
    }
}
