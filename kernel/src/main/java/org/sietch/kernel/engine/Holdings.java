package org.sietch.kernel.engine;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.sietch.kernel.custody.Place;

/** The places that hold some of a good, in order. It is built often and only ever walked, so it hashes nothing. */
final class Holdings extends AbstractMap<Place, Integer> {
    private final List<Map.Entry<Place, Integer>> entries;

    Holdings(List<Map.Entry<Place, Integer>> entries) {
        this.entries = entries;
    }

    @Override
    public void forEach(BiConsumer<? super Place, ? super Integer> action) {
        for (int i = 0; i < entries.size(); i++)
            action.accept(entries.get(i).getKey(), entries.get(i).getValue());
    }

    @Override
    public Set<Map.Entry<Place, Integer>> entrySet() {
        return Collections.unmodifiableSet(new LinkedHashSet<>(entries));
    }
}
