package org.sietch.host.http;

import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sietch.host.admin.AdminToken;
import org.sietch.host.rooms.Caller;
import org.sietch.host.rooms.Problem;
import org.sietch.host.util.Tokens;

/** Reads the token of a request. Rooms know their own tokens; this knows the admin's. */
record Callers(AdminToken adminToken) {
    private static final Pattern BEARER = Pattern.compile("Bearer +(\\S+) *", Pattern.CASE_INSENSITIVE);

    Caller of(RoutingContext request) {
        String header = request.request().getHeader(HttpHeaders.AUTHORIZATION);
        if (header == null) return holding(null);
        Matcher bearer = BEARER.matcher(header);
        if (!bearer.matches()) throw Problem.unauthorized("The Authorization header must be \"Bearer TOKEN\".");
        return holding(bearer.group(1));
    }

    Caller holding(@Nullable String token) {
        return token == null ? new Caller(null, false) : new Caller(Tokens.hash(token), adminToken.matches(token));
    }

    Caller admin(RoutingContext request) {
        Caller caller = of(request);
        if (caller.admin()) return caller;
        if (caller.tokenHash() == null) throw Problem.unauthorized("This needs the admin token.");
        throw Problem.forbidden("This is not the admin token.");
    }
}
