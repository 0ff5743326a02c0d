package org.sietch.bots.level;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;

/** A value for each {@link Weight}. */
public final class Weights {
    public static final Weights UNTUNED = new Weights(
            Arrays.stream(Weight.values()).mapToDouble(Weight::start).toArray());

    private final double[] values;

    private Weights(double[] values) {
        this.values = values;
    }

    /** What {@code sietch tune} wrote. */
    static Weights tuned() {
        Properties file = new Properties();
        try (InputStream in = Weights.class.getResourceAsStream("tuned.properties")) {
            file.load(Objects.requireNonNull(in, "The tuned weights are missing"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<String, Double> named = new TreeMap<>();
        file.stringPropertyNames().forEach(name -> named.put(name, Double.valueOf(file.getProperty(name))));
        return UNTUNED.with(named);
    }

    @SuppressWarnings("EnumOrdinal") // these are read in the innermost loops
    public double of(Weight weight) {
        return values[weight.ordinal()];
    }

    public SortedMap<String, Double> named() {
        SortedMap<String, Double> named = new TreeMap<>();
        for (Weight weight : Weight.values()) named.put(weight.id(), of(weight));
        return named;
    }

    public Weights with(Map<String, Double> changes) {
        SortedMap<String, Double> named = named();
        changes.forEach((name, value) -> {
            if (named.put(name, value) == null) throw new IllegalArgumentException("There is no weight " + name);
            if (!(value > 0) || value.isInfinite())
                throw new IllegalArgumentException("The weight " + name + " must be above 0, not " + value);
        });
        return new Weights(Arrays.stream(Weight.values())
                .mapToDouble(weight -> Objects.requireNonNull(named.get(weight.id())))
                .toArray());
    }
}
