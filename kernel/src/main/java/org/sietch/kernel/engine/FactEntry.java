package org.sietch.kernel.engine;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Optional;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Lifetime;

/** One fact as it is stored. Its value is whatever a rule set, or plain JSON after loading. */
final class FactEntry {
    @JsonProperty
    final String name;

    @JsonProperty
    final String subject;

    @JsonProperty
    final Lifetime lifetime;

    @JsonProperty
    final Audience audience;

    @JsonProperty
    final Object value;

    final int subjectHash;
    private Optional<?> typed = Optional.empty();
    private long hash;

    @JsonCreator
    FactEntry(
            @JsonProperty("name") String name,
            @JsonProperty("subject") String subject,
            @JsonProperty("lifetime") Lifetime lifetime,
            @JsonProperty("audience") Audience audience,
            @JsonProperty("value") Object value) {
        this.name = name;
        this.subject = subject;
        subjectHash = subject.hashCode();
        this.lifetime = lifetime;
        this.audience = audience;
        this.value = value;
    }

    <T> FactEntry(Fact<T> fact, T value, Audience audience) {
        this(fact.name(), fact.subject(), fact.lifetime(), audience, value);
        typed = Optional.of(value);
    }

    /** The value in the type that its key declares. */
    @SuppressWarnings("unchecked") // it was set or converted with that key
    <T> Optional<T> read(Fact<T> fact, Json json) {
        if (typed.isEmpty()) typed = Optional.of(hasTypeOf(fact) ? value : json.convert(value, fact));
        return (Optional<T>) typed;
    }

    /** It goes by the JSON of the value, which is the same before and after loading and names no class. */
    long hash(Json json) {
        if (hash == 0) {
            String written =
                    value instanceof Boolean || value instanceof Integer ? value.toString() : json.write(value);
            long key = Hash.mix(Hash.mix(Hash.mix(0, name), subject), lifetime.name());
            hash = Hash.mix(Hash.mix(key, audience), written);
        }
        return hash;
    }

    @Override
    public String toString() {
        return name + "/" + subject + "=" + value;
    }

    private boolean hasTypeOf(Fact<?> fact) {
        return fact.isList()
                ? value instanceof List<?> items && items.stream().allMatch(fact.type()::isInstance)
                : fact.type().isInstance(value);
    }
}
