package org.sietch.host.rooms;

import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sietch.host.webhook.Webhook;
import org.sietch.host.webhook.Webhooks;

/** What a room's host can change about it. */
public final class Hosting {
    private static final String GREETING = "Sietch will say here whom the game waits for.";
    private static final int LONGEST_URL = 500;
    private static final int LONGEST_WAIT = 24 * 60 * 60;

    private final RoomState state;
    private final Services services;

    Hosting(RoomState state, Services services) {
        this.state = state;
        this.services = services;
    }

    public Summary change(Caller caller, House.Change change) {
        Charter before = unfinished(caller);
        Charter next = before.with(
                Objects.requireNonNullElse(change.pace(), before.pace()),
                before.house().with(change));
        if (change.changesTheGame()) {
            before.requireLobby();
            // Nobody has said that they are ready for this game.
            next = next.withSeats(
                    chair -> (change.deal() == House.Deal.RANDOM ? chair.playing(null) : chair).marked(false));
            new Lobby(services).check(next);
        }
        int deadline = next.house().deadline();
        if (before.stage() != Charter.Stage.LOBBY && deadline != before.house().deadline()) {
            state.position();
            next = next.with(next.agenda().answeredBy(0))
                    .telling(
                            null,
                            "The host " + (deadline == 0 ? "lifted" : "changed") + " the deadline for decisions.");
        }
        state.amend(next);
        return state.summary(caller);
    }

    /** Null removes it. A greeting is posted, so that the host can see that it works. */
    public Summary connect(Caller caller, @Nullable Webhook webhook) {
        Charter charter = unfinished(caller);
        Webhooks webhooks = services.webhooks();
        if (webhook != null) check(webhook, webhooks);
        state.amend(charter.with(charter.pace(), charter.house().with(webhook)));
        if (webhook == null) webhooks.withdraw(state.id());
        else webhooks.post(new Webhooks.News(state.id(), webhook, GREETING, () -> true), Duration.ZERO);
        return state.summary(caller);
    }

    /** No refusal repeats the URL. */
    private static void check(Webhook webhook, Webhooks webhooks) {
        if (webhook.url().length() > LONGEST_URL)
            throw Problem.tooLarge("A webhook's URL may have " + LONGEST_URL + " characters.");
        if (webhook.after() < 0 || webhook.after() > LONGEST_WAIT)
            throw Problem.illegal("\"after\" may be from 0 to " + LONGEST_WAIT + " seconds.");
        if (Webhooks.origin(webhook.url()).isEmpty())
            throw Problem.illegal("A webhook's URL must be an https or http address, with no user name.");
        if (webhooks.origins().isEmpty()) throw Problem.forbidden("This server's admin allows no webhooks.");
        if (!webhooks.allows(webhook.url()))
            throw Problem.forbidden("This server's admin allows webhooks only to " + webhooks.origins() + ".");
    }

    private Charter unfinished(Caller caller) {
        Charter charter = state.charter().requireHost(caller).requireOpen();
        if (charter.finished()) throw Problem.conflict("The game is over.");
        return charter;
    }
}
