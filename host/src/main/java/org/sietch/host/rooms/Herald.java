package org.sietch.host.rooms;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sietch.host.webhook.Webhook;
import org.sietch.host.webhook.Webhooks;

/** Words a room's news for its webhook, from the spectator's view alone. */
final class Herald {
    private Herald() {}

    /** Call it when the public event has changed, and never for a private act. */
    static void announce(String room, Charter charter, @Nullable Position position, Services services) {
        Webhooks webhooks = services.webhooks();
        Webhook webhook = charter.house().webhook();
        if (webhook == null) return;
        if (position == null || charter.oversight().hold() != null) {
            webhooks.withdraw(room);
            return;
        }
        if (position.pause().over()) {
            String winners = names(charter, position, position.section(null, "winners"), chair -> true);
            String text =
                    "Sietch: the game is over. " + (winners.isEmpty() ? "Nobody won." : "Won by " + winners + ".");
            webhooks.post(new Webhooks.News(room, webhook, text, () -> true), Duration.ZERO);
            return;
        }
        JsonNode awaiting = position.section(null, "awaiting");
        String people = names(charter, position, awaiting.path("seats"), Chair::attended);
        if (people.isEmpty()) {
            webhooks.withdraw(room);
            return;
        }
        int turn = position.pause().table().turn();
        String text = "Sietch, " + (turn == 0 ? "setup" : "turn " + turn) + ": "
                + (awaiting.hasNonNull("window") ? "open to responses from " : "waiting for ") + people + ".";
        String event = charter.agenda().event();
        BooleanSupplier holds = () -> services.store()
                .rooms()
                .find(room)
                .map(Charter::read)
                .filter(now -> webhook.equals(now.house().webhook())
                        && Objects.equals(event, now.agenda().event()))
                .isPresent();
        webhooks.post(new Webhooks.News(room, webhook, text, holds), Duration.ofSeconds(webhook.after()));
    }

    private static String names(Charter charter, Position position, JsonNode factions, Predicate<Chair> wanted) {
        List<String> ids = factions.valueStream().map(JsonNode::asText).toList();
        return charter.seats().stream()
                .filter(chair -> ids.contains(chair.seat().id()) && wanted.test(chair))
                .map(chair -> {
                    String faction = Webhook.plain(
                            position.pause().rules().texts().plain(chair.seat().text()));
                    String name = Webhook.plain(Objects.requireNonNullElse(chair.name(), ""));
                    return name.isEmpty() ? faction : faction + " (" + name + ")";
                })
                .collect(Collectors.joining(", "));
    }
}
