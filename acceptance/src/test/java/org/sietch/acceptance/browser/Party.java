package org.sietch.acceptance.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.sietch.acceptance.ServerProcess;

/** Two people at one table: the host on a desktop, and a friend on a 390-pixel phone. */
record Party(Player host, Player friend) implements AutoCloseable {
    private static final Duration LONGEST_STALL = Duration.ofSeconds(45);

    /** Goes through the lobby. The host plays Atreides, the friend Fremen, and bots take any further seats. */
    static Party start(Chromium chromium, ServerProcess server, int seats) {
        return start(chromium, server, seats, "Wait for everyone");
    }

    static Party start(Chromium chromium, ServerProcess server, int seats, String pace) {
        Party party = new Party(new Player(chromium.desktop()), new Player(chromium.phone()));
        Page host = party.host.page();
        Page friend = party.friend.page();

        host.navigate(server.url("/"));
        choose(host, "Classic");
        choose(host, String.valueOf(seats));
        host.getByLabel(pace).check();
        host.getByLabel("Faction of seat 1").selectOption("atreides");
        host.getByLabel("Faction of seat 2").selectOption("fremen");
        party.host.button("Fill the other seats with bots").click();
        party.host.button("Create room").click();
        host.waitForURL("**/rooms/*");

        host.getByLabel("Player of seat 2").selectOption("");
        friend.navigate(host.getByLabel("Link for seat 2").inputValue());
        assertThat(friend.getByText("Waiting for the host")).isVisible();
        party.host.button("Start the game").click();
        party.players().forEach(player -> player.page().locator(".map").waitFor());
        return party;
    }

    static void choose(Page page, String option) {
        page.getByRole(
                        AriaRole.RADIO,
                        new Page.GetByRoleOptions().setName(option).setExact(true))
                .check();
    }

    List<Player> players() {
        return List.of(host, friend);
    }

    void playUntil(BooleanSupplier done) {
        Instant lastAnswer = Instant.now();
        while (!done.getAsBoolean()) {
            int answered = host.answered() + friend.answered();
            boolean hostActed = host.step();
            boolean friendActed = !done.getAsBoolean() && friend.step();
            if (!hostActed && !friendActed) host.page().waitForTimeout(15);

            if (host.answered() + friend.answered() > answered) lastAnswer = Instant.now();
            if (Instant.now().isAfter(lastAnswer.plus(LONGEST_STALL)))
                throw new AssertionError(
                        "The game stalled.\nHost:\n%s\nFriend:\n%s".formatted(host.dock(), friend.dock()));
        }
    }

    @Override
    public void close() {
        players().forEach(player -> player.page().context().close());
    }
}
