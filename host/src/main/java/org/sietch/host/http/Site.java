package org.sietch.host.http;

import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.StaticHandler;

/** Serves the web table from the class path. */
final class Site {
    private static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self';"
                    + " base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

    private Site() {}

    static void secure(RoutingContext request) {
        request.response()
                .putHeader("Content-Security-Policy", POLICY)
                .putHeader("X-Content-Type-Options", "nosniff")
                .putHeader("Referrer-Policy", "no-referrer");
        request.next();
    }

    static void mount(Router router) {
        // The page routes these itself.
        router.getWithRegex("/(rooms/.*|admin/?)").handler(request -> request.reroute("/index.html"));
        // Uncached, since the files' names do not change with their content.
        router.routeWithRegex("/(?!api/).*")
                .method(HttpMethod.GET)
                .method(HttpMethod.HEAD)
                .handler(StaticHandler.create("webroot")
                        .setCachingEnabled(false)
                        .setIncludeHidden(false)
                        .setDefaultContentEncoding("UTF-8"));
    }
}
