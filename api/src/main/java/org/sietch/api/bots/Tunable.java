package org.sietch.api.bots;

import java.util.Map;
import java.util.SortedMap;
import org.sietch.kernel.plugin.Bot;

/** A bot whose play rests on named weights, all above 0, which {@code sietch tune} can improve by self-play. */
public interface Tunable extends Bot {
    /** The weights that it plays by. */
    SortedMap<String, Double> weights();

    /** The untuned weights that tuning starts from. */
    default SortedMap<String, Double> guesses() {
        return weights();
    }

    /** The same bot with some weights replaced. Throws {@link IllegalArgumentException} for one that it cannot use. */
    Tunable with(Map<String, Double> weights);
}
