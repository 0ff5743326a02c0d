package org.sietch.host.http;

import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.util.function.BiFunction;
import org.sietch.host.rooms.Caller;
import org.sietch.host.rooms.Lobby;
import org.sietch.host.rooms.Problem;
import org.sietch.host.rooms.Review;
import org.sietch.host.rooms.Room;
import org.sietch.host.rooms.Rooms;
import org.sietch.host.rooms.Submission;
import org.sietch.host.util.Json;
import org.sietch.kernel.Setup;

/** The routes of hosts, players and spectators. */
final class RoomRoutes {
    private static final String ROOM = "/api/rooms/:room";
    private static final int MAX_KEY_LENGTH = 200;

    private final Lobby lobby;
    private final Rooms rooms;
    private final Callers callers;
    private final Clients clients;

    RoomRoutes(Lobby lobby, Rooms rooms, Callers callers, Clients clients) {
        this.clients = clients;
        this.lobby = lobby;
        this.rooms = rooms;
        this.callers = callers;
    }

    void mount(Router router) {
        router.get("/api/profiles").handler(request -> Replies.json(request, 200, Json.write(lobby.profiles())));
        router.get("/api/bots").handler(request -> Replies.json(request, 200, Json.write(lobby.botLevels())));
        router.post("/api/rooms").handler(this::create);
        router.get(ROOM).handler(request -> ask(request, (room, caller) -> Json.write(room.summary(caller))));

        router.post(ROOM + "/preview-request")
                .handler(request -> ask(request, (room, caller) -> Json.write(room.askForPreview(caller))));
        router.post(ROOM + "/start").handler(request -> ask(request, (room, caller) -> Json.write(room.start(caller))));
        router.get(ROOM + "/view").handler(this::view);
        router.get(ROOM + "/catalog").handler(request -> ask(request, Room::catalog));
        router.get(ROOM + "/reference").handler(request -> ask(request, Room::reference));
        router.post(ROOM + "/actions").handler(this::act);
        router.post(ROOM + "/drafts").handler(this::draft);
        router.get(ROOM + "/suggestion").handler(this::suggest);
        router.get(ROOM + "/export").handler(request -> ask(request, Room::export));
        router.get(ROOM + "/review")
                .handler(request -> ask(request, (room, caller) -> room.review().outline(caller)));
        router.get(ROOM + "/replay").handler(this::replay);
    }

    private void replay(RoutingContext request) {
        clients.action(request);
        int step = Params.count(request, "step", 0);
        int since = Params.count(request, "since", 0);
        String eyes = request.request().getParam("as", Review.EVERYTHING);
        ask(request, (room, caller) -> room.review().moment(caller, step, eyes, since));
    }

    private void create(RoutingContext request) {
        Body body = Body.of(request)
                .only("profile", "rules", "modules", "pace", "seats", "lastTurn", "deal", "deadline", "listed");
        Lobby.Request wanted = new Lobby.Request(
                body.text("profile"),
                body.constant("rules", Setup.Band.class),
                TableRoutes.settings(body),
                body.texts("modules"),
                body.objects("seats").stream()
                        .map(seat -> seat.only("faction", "bot", "position", "name", "open"))
                        .map(seat -> new Lobby.SeatRequest(
                                seat.optionalText("faction"),
                                seat.optionalText("bot"),
                                seat.optionalNumber("position"),
                                seat.optionalText("name"),
                                seat.isSet("open")))
                        .toList());
        clients.room(request);
        Replies.blocking(request, 201, () -> lobby.create(wanted));
    }

    private void view(RoutingContext request) {
        int since = Params.count(request, "since", 0);
        ask(request, (room, caller) -> room.view(caller, since));
    }

    private void act(RoutingContext request) {
        clients.action(request);
        Submission action = submission(request);
        String key = request.request().getHeader("Idempotency-Key");
        if (key != null && key.isEmpty()) throw Problem.malformed("An Idempotency-Key must not be empty.");
        if (key != null && key.length() > MAX_KEY_LENGTH)
            throw Problem.tooLarge("An Idempotency-Key may have " + MAX_KEY_LENGTH + " characters.");
        ask(request, (room, caller) -> room.act(caller, action, key));
    }

    private void draft(RoutingContext request) {
        Submission partial = submission(request);
        ask(request, (room, caller) -> room.draft(caller, partial));
    }

    private void suggest(RoutingContext request) {
        Caller caller = callers.of(request);
        Replies.awaiting(request, rooms.ask(request.pathParam("room"), room -> room.suggestion(caller)))
                .onSuccess(action -> action.ifPresentOrElse(
                        json -> Replies.json(request, 200, json),
                        () -> request.response().setStatusCode(204).end()));
    }

    private void ask(RoutingContext request, BiFunction<Room, Caller, String> question) {
        Caller caller = callers.of(request);
        Replies.json(request, rooms.ask(request.pathParam("room"), room -> question.apply(room, caller)));
    }

    private Submission submission(RoutingContext request) {
        if (callers.of(request).tokenHash() == null) throw Problem.unauthorized("This needs a seat's token.");
        Body body = Body.of(request);
        return new Submission(body.text("type"), body.text("event"), body.without("type", "event"));
    }
}
