package org.sietch.host.http;

import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import org.sietch.host.rooms.Caller;
import org.sietch.host.rooms.Directory;
import org.sietch.host.rooms.House;
import org.sietch.host.rooms.Problem;
import org.sietch.host.rooms.Room;
import org.sietch.host.rooms.Rooms;
import org.sietch.host.rooms.Seating;
import org.sietch.host.rooms.Services;
import org.sietch.host.rooms.Talk;
import org.sietch.host.util.Json;
import org.sietch.host.webhook.Webhook;
import org.sietch.kernel.Setup;

/** The routes for what goes on around a game: settings, seats, talk and undo. */
final class TableRoutes {
    private static final String ROOM = "/api/rooms/:room";
    private static final String SEAT = ROOM + "/seats/:seat";
    private static final int MOST_KEYS = 100;
    private static final int USUAL_WEBHOOK_WAIT = 30;

    private final Services services;
    private final Rooms rooms;
    private final Callers callers;
    private final Clients clients;

    TableRoutes(Services services, Rooms rooms, Callers callers, Clients clients) {
        this.services = services;
        this.rooms = rooms;
        this.callers = callers;
        this.clients = clients;
    }

    void mount(Router router) {
        router.get("/api/rooms").handler(request -> Replies.blocking(request, 200, new Directory(services)::listed));
        router.post("/api/my-rooms").handler(this::myRooms);
        router.get("/api/webhook-hosts")
                .handler(request -> Replies.json(
                        request, 200, Json.write(services.webhooks().origins())));
        router.patch(ROOM).handler(request -> {
            House.Change change = settings(Body.of(request).only("pace", "lastTurn", "deal", "deadline", "listed"));
            write(request, (room, caller) -> room.hosting().change(caller, change));
        });
        router.put(ROOM + "/webhook").handler(this::connect);
        router.delete(ROOM + "/webhook")
                .handler(request ->
                        write(request, (room, caller) -> room.hosting().connect(caller, null)));
        mountSeats(router);
        mountTalk(router);
        router.post(ROOM + "/undo").handler(request -> {
            long answer = Body.of(request).only("answer").id("answer");
            write(request, (room, caller) -> room.undo().ask(caller, answer));
        });
        router.post(ROOM + "/undo/votes").handler(request -> {
            Body body = Body.of(request).only("request", "agree");
            long asked = body.id("request");
            boolean agree = body.flag("agree");
            write(request, (room, caller) -> room.undo().vote(caller, asked, agree));
        });
    }

    /** The settings among the keys of a body. A null number stands for none. */
    static House.Change settings(Body body) {
        return new House.Change(
                body.optionalConstant("pace", Setup.Pace.class),
                body.has("lastTurn") ? Integer.valueOf(positive(body, "lastTurn")) : null,
                body.optionalConstant("deal", House.Deal.class),
                body.has("deadline") ? Integer.valueOf(positive(body, "deadline")) : null,
                body.optionalFlag("listed"));
    }

    private static int positive(Body body, String key) {
        Integer number = body.optionalNumber(key);
        if (number != null && number < 1) throw Problem.illegal("\"" + key + "\" must be at least 1, or null.");
        return number == null ? 0 : number;
    }

    private void mountSeats(Router router) {
        router.put(SEAT).handler(request -> {
            int seat = Params.seat(request);
            Body body = Body.of(request).only("bot", "open");
            boolean open = body.isSet("open");
            String bot = open ? body.optionalText("bot") : body.nullableText("bot");
            write(request, (room, caller) -> room.seating().assign(caller, seat, bot, open));
        });
        router.patch(SEAT).handler(request -> {
            int seat = Params.seat(request);
            Body body = Body.of(request).only("name", "faction", "ready", "bot");
            Seating.Change change = new Seating.Change(
                    body.patch("name"), body.patch("faction"), body.optionalFlag("ready"), body.patch("bot"));
            write(request, (room, caller) -> room.seating().change(caller, seat, change));
        });
        router.post(SEAT + "/claim").handler(request -> {
            int seat = Params.seat(request);
            String name = Body.of(request).only("name").optionalText("name");
            write(request, (room, caller) -> room.seating().claim(caller, seat, name));
        });
    }

    private void mountTalk(Router router) {
        router.get(ROOM + "/chat").handler(request -> {
            int since = Params.count(request, "since", 0);
            ask(request, (room, caller) -> room.talk().messages(caller, since));
        });
        router.post(ROOM + "/chat").handler(request -> {
            Body body = Body.of(request).only("text", "to", "ally");
            String text = body.text("text");
            Integer to = body.optionalNumber("to");
            boolean ally = body.isSet("ally");
            write(request, (room, caller) -> room.talk().say(caller, text, to, ally));
        });
        router.get(ROOM + "/notes")
                .handler(request -> ask(request, (room, caller) -> room.talk().notes(caller)));
        router.put(ROOM + "/notes").handler(request -> {
            Body body = Body.of(request).only("text", "revision");
            Talk.Notes notes = new Talk.Notes(body.text("text"), body.count("revision"));
            write(request, (room, caller) -> room.talk().write(caller, notes));
        });
        router.get(ROOM + "/bookmark")
                .handler(request -> ask(request, (room, caller) -> room.talk().bookmark(caller)));
        router.put(ROOM + "/bookmark").handler(request -> {
            Body body = Body.of(request).only("lines", "messages");
            Talk.Bookmark bookmark = new Talk.Bookmark(body.count("lines"), body.count("messages"));
            write(request, (room, caller) -> room.talk().place(caller, bookmark));
        });
    }

    private void myRooms(RoutingContext request) {
        List<Body> keys = Body.of(request).only("rooms").objects("rooms");
        if (keys.size() > MOST_KEYS) throw Problem.tooLarge("One request may ask about " + MOST_KEYS + " rooms.");
        List<Directory.Key> wanted = keys.stream()
                .map(key -> key.only("room", "token"))
                .map(key -> new Directory.Key(key.text("room"), callers.holding(key.optionalText("token"))))
                .toList();
        Replies.blocking(request, 200, () -> new Directory(services).known(wanted));
    }

    private void connect(RoutingContext request) {
        Body body = Body.of(request).only("url", "format", "after");
        Webhook webhook = new Webhook(
                body.text("url"),
                body.constant("format", Webhook.Format.class),
                Objects.requireNonNullElse(body.optionalNumber("after"), USUAL_WEBHOOK_WAIT));
        write(request, (room, caller) -> room.hosting().connect(caller, webhook));
    }

    /** Whatever is stored counts against the client's actions. */
    private void write(RoutingContext request, BiFunction<Room, Caller, Object> change) {
        clients.action(request);
        ask(request, change);
    }

    private void ask(RoutingContext request, BiFunction<Room, Caller, Object> question) {
        Caller caller = callers.of(request);
        Replies.json(request, rooms.ask(request.pathParam("room"), room -> Json.write(question.apply(room, caller))));
    }
}
