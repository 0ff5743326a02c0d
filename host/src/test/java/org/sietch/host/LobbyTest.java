package org.sietch.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.host.testing.Client.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.sql.SQLException;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.sietch.host.testing.Live;
import org.sietch.host.testing.Reply;
import org.sietch.host.testing.TestRoom;

class LobbyTest extends HostTest {
    @Test
    void profilesSayWhatTheyLack() {
        assertThat(client.profile("toy").toString())
                .isEqualTo(json("{'id':'toy','name':'The toy','status':'stable',"
                        + "'available':true,'missing':[],'rules':['basic'],'minSeats':2,'maxSeats':3,'required':[],'factions':"
                        + "[{'id':'red','name':'RED'},{'id':'green','name':'GREEN'},{'id':'blue','name':'BLUE'}],"
                        + "'modules':[{'id':'counting','name':'counting','always':true,'closed':[]}]}"));
        assertThat(client.profile("extra").get("available").asBoolean()).isFalse();
        assertThat(client.profile("extra").get("missing").toString()).isEqualTo(json("['toy-extra']"));
        assertThat(client.get("/api/bots", null).body()).startsWith(json("['random','eager'"));
    }

    @Test
    void anOpenProfileSaysWhenAModuleIsClosedAndItsRoomWhichAreOn() {
        String reason = "The module Crowd needs at least 3 seats.";
        assertThat(client.profile("open").at("/modules/1").toString())
                .isEqualTo(json(
                        "{'id':'crowd','name':'Crowd','always':false,'closed':[{'rules':'basic','seats':2,'reason':'"
                                + reason + "'}]}"));
        String crowded = "{'profile':'open','rules':'basic','modules':['crowd'],'seats':";
        client.tryCreate(crowded + "[{},{}]}").refused(422, reason);

        TestRoom room = client.create(crowded + "[{},{},{}]}");
        assertThat(client.get(room.path(""), null).expect(200).get("modules")).hasToString(json("['crowd']"));
        client.send("PUT", "/api/admin/rooms/" + room.id() + "/previews/open", ADMIN, null)
                .expect(200);
        assertThat(client.get(room.start().path(""), null).expect(200).get("modules"))
                .hasToString(json("['counting','crowd']"));
    }

    @Test
    void aRoomThatCannotBeIsRefusedWithTheCause() throws SQLException {
        String toy = "{'profile':'toy','rules':'basic',";
        client.tryCreate("{}").refused(400, "\"profile\" is missing");
        client.tryCreate(toy + "'seats':3}").refused(400, "\"seats\" must be a list");
        client.tryCreate(toy + "'seats':[null]}").refused(400, "Each of \"seats\"");
        client.tryCreate(toy + "'seats':[{'colour':1}]}").refused(400, "no field \"colour\"");
        client.tryCreate(toy + "'pace':'fast','seats':[{},{}]}").refused(400, "[confirm, timed]");
        client.tryCreate(toy + "'modules':[1],'seats':[{},{}]}").refused(400, "list of strings");
        client.tryCreate("{'profile':'chess','rules':'basic','seats':[]}").refused(422, "no profile chess");
        client.tryCreate("{'profile':'toy','rules':'advanced','seats':[{},{}]}").refused(422, "no advanced rules");
        client.tryCreate(toy + "'seats':[{}]}").refused(422, "2 to 3 seats");
        client.tryCreate(toy + "'seats':[{'faction':'red'},{'faction':'red'}]}").refused(422, "Two seats");
        client.tryCreate(toy + "'seats':[{'faction':'gold'},{}]}").refused(422, "no faction gold");
        client.tryCreate(toy + "'seats':[{'bot':'genius'},{}]}").refused(422, "no bot level genius");
        client.tryCreate(toy + "'seats':[{'position':1},{'position':1}]}").refused(422, "Positions");
        client.tryCreate(toy + "'modules':['magic'],'seats':[{},{}]}").refused(422, "no module magic");
        assertThat(sql("SELECT id FROM rooms")).isEmpty();
    }

    @Test
    void onlyTheHostStartsAndOpenFactionsAreDealtThen() {
        TestRoom room = room("toy", "{'faction':'blue'},{},{'bot':'eager'}");
        assertThat(room.token(2)).isNull();
        assertThat(room.get("", 1).body())
                .isEqualTo(json("{'room':'" + room.id() + "','profile':'toy','rules':'basic',"
                        + "'pace':'confirm','modules':[],'deal':'choice','state':'lobby','you':1,"
                        + "'seats':[{'seat':0,'faction':'blue'},{'seat':1},{'seat':2,'bot':'eager'}]}"));
        for (String early : List.of("/view", "/catalog", "/suggestion", "/export"))
            room.get(early, 0).refused(409, "not started");
        room.post(0, json("{'type':'pass','event':'0-0'}")).refused(409, "not started");
        client.send("POST", room.path("/start"), null, null).refused(401, "host's token");
        client.send("POST", room.path("/start"), room.token(0), null).refused(403, "host's token");

        JsonNode started = room.tryStart().expect(200);

        assertThat(started.get("seats").findValuesAsText("faction"))
                .startsWith("blue")
                .containsExactlyInAnyOrder("red", "green", "blue");
        assertThat(room.view(1).get("you")).isEqualTo(started.at("/seats/1/faction"));
        assertThat(room.get("/catalog", SPECTATOR)
                        .expect(200)
                        .at("/phases/0/id")
                        .asText())
                .isEqualTo("counting");
        room.tryStart().refused(409, "already started");
    }

    @Test
    void aSeatGoesToABotAndBackWithANewToken() {
        TestRoom room = room("toy", PEOPLE);
        BiFunction<Integer, String, Reply> assign =
                (seat, body) -> client.send("PUT", room.path("/seats/" + seat), room.hostToken(), json(body));
        try (Live old = room.live(GREEN)) {
            old.next();
            assertThat(assign.apply(GREEN, "{'bot':'eager'}").body()).isEqualTo(json("{'seat':1,'token':null}"));
            assertThat(old.closure()).startsWith("4401");
        }

        String token =
                assign.apply(GREEN, "{'bot':null}").expect(200).get("token").asText();

        room.get("", GREEN).refused(401, "does not belong");
        assertThat(client.get(room.path(""), token).expect(200).get("you").asInt())
                .isEqualTo(GREEN);
        assign.apply(3, "{'bot':null}").refused(404, "no seat 3");
        assign.apply(-1, "{'bot':null}").refused(400, "whole number");
        assign.apply(RED, "{}").refused(400, "\"bot\" is missing");
        assign.apply(RED, "{'bot':'genius'}").refused(422, "no bot level");
        client.send("PUT", room.path("/seats/0"), token, json("{'bot':null}")).refused(403, "host's token");
    }

    @Test
    void aPreviewStartsOnlyInARoomThatAnAdminEnabled() {
        TestRoom room = room("open", PEOPLE);
        TestRoom other = room("open", PEOPLE);
        String previews = "/api/admin/rooms/" + room.id() + "/previews/";
        room.tryStart().refused(403, "preview");
        client.send("PUT", previews + "open", null, null).refused(401, "admin token");
        client.send("PUT", previews + "open", room.hostToken(), null).refused(403, "admin token");
        client.send("PUT", previews + "chess", ADMIN, null).refused(404, "no profile");
        client.send("PUT", previews + "toy", ADMIN, null).refused(422, "not a preview");

        client.send("PUT", previews + "open", ADMIN, null).expect(200);
        client.send("DELETE", previews + "open", ADMIN, null).expect(200);
        room.tryStart().refused(403, "preview");

        client.send("PUT", previews + "open", ADMIN, null).expect(200);
        restart(PROMPT);
        room.start();
        other.tryStart().refused(403, "preview");
        client.send("DELETE", previews + "open", ADMIN, null).refused(409, "already started");
    }
}
