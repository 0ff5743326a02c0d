package org.sietch.host.admin;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sietch.host.rooms.Problem;
import org.sietch.host.rooms.Rooms;
import org.sietch.host.rooms.Steward;
import org.sietch.host.rooms.Upgrades;

/** An admin's acts on rooms. Each waits for the room, so none may run on an event loop. */
public record RoomDesk(Rooms rooms, BundleDesk bundles, Auditor auditor) {
    public <T> T act(String action, String room, String detail, Function<Steward, T> act) {
        return auditor.record(action, (room + " " + detail).strip(), () -> rooms.oversee(room, act));
    }

    public void delete(String room) {
        auditor.record("delete", room, () -> {
            rooms.delete(room);
            return true;
        });
    }

    public Upgrades.Report upgrade(String room, Upgrades.Request request) {
        return auditor.record(
                name(request),
                room,
                () -> rooms.oversee(room, steward -> steward.upgrade(request)),
                report -> tally(List.of(report)));
    }

    /** One room at a time, so that the others play on meanwhile. */
    public List<Upgrades.Report> upgradeAll(Upgrades.Request request) {
        return auditor.record(
                name(request),
                "all rooms",
                () -> Stream.concat(bundles.outdatedRooms().stream(), rooms.awaitingUpgrade().stream())
                        .distinct()
                        .map(room -> upgradeOrExplain(room, request))
                        .toList(),
                RoomDesk::tally);
    }

    private Upgrades.Report upgradeOrExplain(String room, Upgrades.Request request) {
        try {
            return rooms.oversee(room, steward -> steward.upgrade(request));
        } catch (Problem refused) {
            return new Upgrades.Report(room, Upgrades.Outcome.REFUSED, List.of(), refused.detail());
        }
    }

    private static String name(Upgrades.Request request) {
        return request.dryRun() ? "upgrade-dry-run" : "upgrade";
    }

    private static String tally(List<Upgrades.Report> reports) {
        Map<Upgrades.Outcome, Long> counts = reports.stream()
                .collect(Collectors.groupingBy(Upgrades.Report::outcome, TreeMap::new, Collectors.counting()));
        return counts.isEmpty()
                ? "no room to move"
                : counts.entrySet().stream()
                        .map(count -> count.getKey().name().toLowerCase(Locale.ROOT) + ": " + count.getValue())
                        .collect(Collectors.joining(", "));
    }
}
