package org.sietch.host.http;

import io.netty.channel.Channel;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.net.impl.ConnectionBase;

/** The one place that reaches below Vert.x, whose own close first waits for a peer to read what it was sent. */
final class Channels {
    private Channels() {}

    static Channel of(HttpConnection connection) {
        return ((ConnectionBase) connection).channel();
    }

    /** Closes at once, and frees whatever was not sent. */
    @SuppressWarnings("FutureReturnValueIgnored") // nothing is left to do if it fails
    static void drop(Channel channel) {
        channel.pipeline().firstContext().close();
    }
}
