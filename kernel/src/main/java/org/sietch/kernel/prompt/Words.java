package org.sietch.kernel.prompt;

import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.sietch.kernel.Text;

/** Free text, of a length between two bounds. */
public record Words(int min, int max) implements Choice<String> {
    @Override
    public String read(String field, Object json) {
        if (!(json instanceof String words)) throw Wire.wrongType(field, "a string");
        // Half a surrogate pair would not come back from storage as it went in.
        if (words.codePoints().anyMatch(point -> point == 0 || Character.getType(point) == Character.SURROGATE)) {
            throw Wire.wrongType(field, "well-formed text");
        }
        String stripped = words.strip();
        if (stripped.length() < min || words.length() > max) {
            throw Refusal.illegal(Text.of("refusal.length", Text.quote(field), min, max));
        }
        return stripped;
    }

    @Override
    public Optional<Object> preset() {
        return min == 0 ? Optional.of("") : Optional.empty();
    }

    @Override
    public Object sample(RandomGenerator random) {
        return "?".repeat(min);
    }

    @Override
    public Map<String, Object> describe() {
        return Wire.range("text", min, max);
    }
}
