package org.sietch.host.rooms;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The listeners of one room. */
final class Feeds {
    private final Map<Listener, Feed> feeds = new LinkedHashMap<>();

    void add(Listener listener, Feed feed) {
        feeds.put(listener, feed);
    }

    void remove(Listener listener) {
        feeds.remove(listener);
    }

    boolean isEmpty() {
        return feeds.isEmpty();
    }

    /** A listener whose token is refused is sent away. */
    void each(Consumer<Feed> push) {
        for (Map.Entry<Listener, Feed> entry : List.copyOf(feeds.entrySet())) {
            try {
                push.accept(entry.getValue());
            } catch (Problem revoked) {
                Listener listener = entry.getKey();
                feeds.remove(listener);
                listener.dismiss(revoked);
            }
        }
    }
}
