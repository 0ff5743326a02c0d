package org.sietch.host.http;

import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.sietch.host.bundles.BundleStatus;
import org.sietch.host.rooms.Caller;
import org.sietch.host.rooms.Rooms;
import org.sietch.host.rooms.Services;
import org.sietch.host.store.Store;
import org.sietch.host.util.Json;

/** The routes that need the admin token. */
final class AdminRoutes {
    private static final String PREVIEW = "/api/admin/rooms/:room/previews/:profile";

    private final Services services;
    private final Rooms rooms;
    private final Callers callers;

    AdminRoutes(Services services, Rooms rooms, Callers callers) {
        this.services = services;
        this.rooms = rooms;
        this.callers = callers;
    }

    void mount(Router router) {
        router.get("/api/admin/bundles").handler(request -> {
            callers.admin(request);
            Replies.blocking(request, 200, this::bundles);
        });
        router.put(PREVIEW).handler(request -> preview(request, true));
        router.delete(PREVIEW).handler(request -> preview(request, false));
    }

    private void preview(RoutingContext request, boolean enabled) {
        Caller admin = callers.admin(request);
        String profile = request.pathParam("profile");
        Replies.json(
                request,
                rooms.ask(request.pathParam("room"), room -> Json.write(room.allowPreview(admin, profile, enabled))));
    }

    /** The plugins folder, then the jars that only unfinished games still keep. */
    private List<BundleStatus> bundles() {
        Map<String, List<Store.Pinned>> pins = services.store().pinsOfUnfinishedGames().stream()
                .collect(Collectors.groupingBy(Store.Pinned::hash, LinkedHashMap::new, Collectors.toList()));
        List<BundleStatus> all = new ArrayList<>(services.shelf().statuses());
        pins.forEach((hash, users) -> {
            if (all.stream().noneMatch(status -> hash.equals(status.hash()))) all.add(retired(users.get(0)));
            List<String> ids = users.stream().map(Store.Pinned::room).toList();
            all.replaceAll(status -> hash.equals(status.hash()) ? status.usedBy(ids) : status);
        });
        return all;
    }

    private static BundleStatus retired(Store.Pinned jar) {
        return new BundleStatus(
                jar.name(),
                jar.version(),
                jar.hash(),
                null,
                BundleStatus.State.RETIRED,
                List.of(),
                "Its file was removed or replaced. The games that started with it keep it.");
    }
}
