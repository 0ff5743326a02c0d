package org.sietch.api.content;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.sietch.api.nexus.NexusCard;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Spelling;

/** Refuses a {@code components.json} that is well formed but could not be played. */
final class Proofreader {
    private final Contents contents;
    private final String path;

    Proofreader(Contents contents, String path) {
        this.contents = contents;
        this.path = path;
    }

    void check(Components file) {
        List<String> factions =
                file.factions().stream().map(sheet -> sheet.id().id()).toList();
        each("factions", file.factions(), sheet -> sheet.id().id(), this::sheet);
        each("leaders", file.leaders(), Leader::id, (at, leader) -> {
            among(at + "/faction", leader.faction().id(), factions);
            atLeast(at + "/strength", leader.strength(), 0);
        });
        each("cards", file.cards(), Card::id, (at, card) -> atLeast(at + "/copies", card.copies(), 1));
        each("homeworlds", file.homeworlds(), world -> world.id().id(), (at, world) -> {
            among(at + "/faction", world.faction().id(), factions);
            atLeast(at + "/spice", world.spice(), 0);
            String counts = world.counts();
            for (Components.Sheet sheet : file.factions()) {
                if (counts != null && sheet.id().equals(world.faction())) forceOf(at + "/counts", counts, sheet);
            }
        });
        each("nexus-cards", file.nexusCards(), NexusCard::id, (at, card) -> among(at + "/id", card.id(), factions));
    }

    private void sheet(String at, Components.Sheet sheet) {
        if (sheet.name().isBlank()) throw contents.fault(path, at + "/name", "The faction needs a name.");
        if (!sheet.color().matches("#\\p{XDigit}{6}"))
            throw contents.fault(
                    path, at + "/color", "Write the color as # and six hexadecimal digits, such as \"#3f9b5a\".");
        atLeast(at + "/start-spice", sheet.startSpice(), 0);
        atLeast(at + "/free-revivals", sheet.freeRevivals(), 0);
        atLeast(at + "/start-cards", sheet.startCards(), 0);
        atLeast(at + "/hand-limit", sheet.handLimit(), sheet.startCards());
        atLeast(at + "/traitors-kept", sheet.traitorsKept(), 0);
        int placed = 0;
        for (int i = 0; i < sheet.startOnBoard().size(); i++) {
            Faction.Start start = sheet.startOnBoard().get(i);
            String entry = at + "/start-on-board/" + i;
            atLeast(entry + "/forces", start.forces(), 1);
            if (start.territories().isEmpty())
                throw contents.fault(path, entry + "/territories", "Name at least one territory.");
            placed += start.forces();
        }
        Components.Elite elite = sheet.elite();
        atLeast(at + "/forces", sheet.forces(), Math.max(placed, elite == null ? 1 : elite.count()));
    }

    /** A world that counts a kind of force which is not in play is left out, so a misspelling would hide it. */
    private void forceOf(String at, String id, Components.Sheet sheet) {
        Components.Elite elite = sheet.elite();
        List<String> kinds =
                elite == null ? List.of(sheet.ordinaryForces()) : List.of(sheet.ordinaryForces(), elite.id());
        if (!kinds.contains(id))
            throw contents.fault(path, at, "The faction has no force \"" + id + "\"." + Spelling.hint(id, kinds));
    }

    private <T> void each(String key, List<T> entries, Function<T, String> idOf, BiConsumer<String, T> check) {
        Set<String> ids = new HashSet<>();
        for (int i = 0; i < entries.size(); i++) {
            String at = "/" + key + "/" + i;
            String id = idOf.apply(entries.get(i));
            if (!id.matches("[a-z0-9]+(-[a-z0-9]+)*"))
                throw contents.fault(
                        path,
                        at + "/id",
                        "The id \"" + id
                                + "\" may hold only a to z, digits and hyphens. Anything else goes in \"name\".");
            if (!ids.add(id)) throw contents.fault(path, at + "/id", "The id \"" + id + "\" is used twice.");
            check.accept(at, entries.get(i));
        }
    }

    /** A file without factions adds to those of other files. */
    private void among(String at, String id, List<String> factions) {
        if (!factions.isEmpty() && !factions.contains(id))
            throw contents.fault(path, at, "This file has no faction \"" + id + "\"." + Spelling.hint(id, factions));
    }

    private void atLeast(String at, int value, int least) {
        if (value < least)
            throw contents.fault(
                    path,
                    at,
                    "\"" + at.substring(at.lastIndexOf('/') + 1) + "\" must be at least " + least + ", not " + value
                            + ".");
    }
}
