package org.sietch.host.http;

import io.vertx.ext.web.RoutingContext;
import org.sietch.host.rooms.Problem;

/** Numbers in a path or a query. */
final class Params {
    private Params() {}

    static int seat(RoutingContext request) {
        return count("The seat", request.pathParam("seat"));
    }

    static int count(RoutingContext request, String name, int absent) {
        String digits = request.request().getParam(name);
        return digits == null ? absent : count("\"" + name + "\"", digits);
    }

    private static int count(String what, String digits) {
        if (!digits.matches("[0-9]{1,9}")) throw Problem.malformed(what + " must be a whole number from 0.");
        return Integer.parseInt(digits);
    }
}
