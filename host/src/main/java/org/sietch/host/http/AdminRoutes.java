package org.sietch.host.http;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.BodyHandler;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.sietch.host.admin.Auditor;
import org.sietch.host.admin.BundleDesk;
import org.sietch.host.admin.RoomDesk;
import org.sietch.host.bundles.Jar;
import org.sietch.host.bundles.Profiles;
import org.sietch.host.rooms.Directory;
import org.sietch.host.rooms.Lobby;
import org.sietch.host.rooms.Problem;
import org.sietch.host.rooms.Rooms;
import org.sietch.host.rooms.Services;
import org.sietch.host.rooms.Steward;
import org.sietch.host.rooms.Summary;
import org.sietch.host.rooms.Upgrades;
import org.sietch.host.store.RoomStore;

/** The routes that need the admin token. */
final class AdminRoutes {
    private static final String ADMIN = "/api/admin";
    private static final String ROOM = ADMIN + "/rooms/:room";
    private static final int PAGE = 50;
    private static final int LONGEST_SEARCH = 100;
    private static final List<String> STATES = List.of("lobby", "running", "paused", "parked", "over", "closed");

    private final Services services;
    private final Rooms rooms;
    private final BundleDesk bundles;
    private final Callers callers;
    private final Clients clients;
    private final Lobby lobby;

    /** A profile, and whether its preview is open to every room. */
    private record AdminProfile(@JsonUnwrapped Profiles.Listing profile, boolean openToAll) {}

    AdminRoutes(Services services, Rooms rooms, BundleDesk bundles, Callers callers, Clients clients) {
        this.services = services;
        this.rooms = rooms;
        this.bundles = bundles;
        this.callers = callers;
        this.clients = clients;
        lobby = new Lobby(services);
    }

    /** The token is checked before any body is read, so only an admin can make the server hold a whole jar. */
    void mountBeforeBodies(Router router) {
        router.route(ADMIN + "/*").handler(request -> {
            callers.admin(request);
            request.next();
        });
        router.post(ADMIN + "/bundles").handler(request -> {
            request.put(Replies.BODY_LIMIT, Jar.MAX_BYTES);
            request.next();
        });
        router.post(ADMIN + "/bundles").handler(BodyHandler.create(false).setBodyLimit(Jar.MAX_BYTES));
        router.post(ADMIN + "/bundles").handler(this::upload);
    }

    void mount(Router router) {
        router.get(ADMIN + "/bundles").handler(request -> Replies.blocking(request, 200, bundles::list));
        onOff(router, ADMIN + "/bundles/:hash/retired", (request, on) -> {
            String hash = request.pathParam("hash");
            return auditor(request).record(on ? "retire" : "reinstate", hash, () -> bundles.retire(hash, on));
        });
        router.get(ADMIN + "/profiles").handler(request -> Replies.blocking(request, 200, this::profiles));
        onOff(router, ADMIN + "/previews/:profile", (request, on) -> {
            String profile = request.pathParam("profile");
            return auditor(request).record(on ? "open-preview" : "close-preview", profile, () -> {
                lobby.openToAll(profile, on);
                rooms.previewsChanged();
                return profiles();
            });
        });
        router.get(ADMIN + "/audit").handler(request -> {
            long before = Params.count(request, "before", Integer.MAX_VALUE);
            Replies.blocking(request, 200, () -> services.store().audit().before(before, PAGE));
        });
        mountRooms(router);
    }

    private void mountRooms(Router router) {
        router.get(ADMIN + "/rooms").handler(this::search);
        onOff(router, ROOM + "/previews/:profile", (request, on) -> {
            String profile = request.pathParam("profile");
            return desk(request)
                    .act(
                            on ? "grant-preview" : "withdraw-preview",
                            room(request),
                            profile,
                            steward -> steward.allowPreview(profile, on));
        });
        plainAct(router, "pause", Steward::pause);
        plainAct(router, "resume", Steward::resume);
        plainAct(router, "close", Steward::close);
        plainAct(router, "rewind", Steward::rewind);
        router.delete(ROOM)
                .handler(request -> Replies.blocking(request, 200, () -> {
                    desk(request).delete(room(request));
                    return Map.of("deleted", room(request));
                }));
        router.put(ROOM + "/seats/:seat").handler(request -> {
            int seat = Params.seat(request);
            String bot = Body.of(request).player();
            Replies.blocking(
                    request,
                    200,
                    () -> desk(request)
                            .act(
                                    bot == null ? "new-link" : "hand-to-bot",
                                    room(request),
                                    "seat " + (seat + 1),
                                    steward -> steward.assign(seat, bot)));
        });
        router.post(ROOM + "/upgrade").handler(request -> {
            Body body = Body.of(request).only("dryRun", "rewind");
            Upgrades.Request wanted =
                    new Upgrades.Request(body.flag("dryRun"), body.has("rewind") && body.flag("rewind"));
            Replies.blocking(request, 200, () -> desk(request).upgrade(room(request), wanted));
        });
        router.post(ADMIN + "/upgrade").handler(request -> {
            Upgrades.Request wanted =
                    new Upgrades.Request(Body.of(request).only("dryRun").flag("dryRun"), false);
            Replies.blocking(request, 200, () -> desk(request).upgradeAll(wanted));
        });
    }

    private void upload(RoutingContext request) {
        if (request.body().isEmpty()) throw Problem.malformed("The body must be the bytes of a jar, and is empty.");
        Replies.blocking(request, 201, () -> {
            Jar jar = new Jar(request.body().buffer().getBytes());
            return auditor(request)
                    .record(
                            "upload",
                            jar.hash(),
                            () -> bundles.upload(jar),
                            status -> status.name() + " " + status.version());
        });
    }

    private void search(RoutingContext request) {
        String text = request.request().getParam("search", "");
        String state = request.request().getParam("state", "");
        if (text.length() > LONGEST_SEARCH)
            throw Problem.tooLarge("A search may have " + LONGEST_SEARCH + " characters.");
        if (!state.isEmpty() && !STATES.contains(state))
            throw Problem.malformed("\"state\" must be one of " + STATES + ".");
        RoomStore.Search search = new RoomStore.Search(
                text,
                state,
                "true".equals(request.request().getParam("asking")),
                Params.count(request, "offset", 0),
                PAGE);
        Replies.blocking(request, 200, () -> new Directory(services).search(search));
    }

    private List<AdminProfile> profiles() {
        return lobby.profiles().stream()
                .map(profile -> new AdminProfile(profile, lobby.isOpenToAll(profile.id())))
                .toList();
    }

    private void plainAct(Router router, String action, Function<Steward, Summary> act) {
        router.post(ROOM + "/" + action)
                .handler(request ->
                        Replies.blocking(request, 200, () -> desk(request).act(action, room(request), "", act)));
    }

    private static void onOff(Router router, String path, BiFunction<RoutingContext, Boolean, Object> act) {
        router.put(path).handler(request -> Replies.blocking(request, 200, () -> act.apply(request, true)));
        router.delete(path).handler(request -> Replies.blocking(request, 200, () -> act.apply(request, false)));
    }

    private static String room(RoutingContext request) {
        return request.pathParam("room");
    }

    private RoomDesk desk(RoutingContext request) {
        return new RoomDesk(rooms, bundles, auditor(request));
    }

    private Auditor auditor(RoutingContext request) {
        return new Auditor(services.store().audit(), clients.address(request));
    }
}
