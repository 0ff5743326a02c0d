package org.sietch.classic.view;

import java.util.List;
import java.util.function.Function;
import org.sietch.api.content.Card;
import org.sietch.api.content.Faction;
import org.sietch.api.content.ForceKind;
import org.sietch.api.content.Leader;
import org.sietch.api.display.Display;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Registry;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.plugin.Contents;

/** What a client needs once per game, as {@code docs/views.md} describes it. */
public final class Catalog implements Feature {
    /** The two board files, as they are. */
    public record MapEntry(Object board, Object layout) {}

    /** A faction's look, and the numbers of its sheet. */
    public record FactionEntry(
            Seat id,
            Text name,
            String color,
            String icon,
            int startSpice,
            List<Faction.Start> start,
            int freeRevivals,
            int handLimit) {}

    /** A kind of force. */
    public record ForceEntry(String id, Text name, Seat faction, boolean elite) {}

    /** A leader. */
    public record LeaderEntry(String id, Text name, Seat faction, int strength) {}

    /** A treachery card. */
    public record CardEntry(String id, Text name, String kind, Text kindName, Text text, int copies) {}

    private final MapEntry map;

    private Catalog(MapEntry map) {
        this.map = map;
    }

    public static Catalog load(Contents contents) {
        return new Catalog(new MapEntry(
                contents.read("data/board.json", Object.class), contents.read("data/board-layout.json", Object.class)));
    }

    @Override
    public void declare(Rules rules) {
        rules.catalog("hearsay", table -> table.all(Display.HEARSAY));
        rules.catalog("map", table -> map);
        rules.catalog("lastTurn", Phases::lastTurn);
        list(
                rules,
                "factions",
                Faction.ALL,
                faction -> new FactionEntry(
                        faction.seat(),
                        faction.seat().text(),
                        faction.color(),
                        faction.icon(),
                        faction.startSpice(),
                        faction.start(),
                        faction.freeRevivals(),
                        faction.handLimit()));
        list(
                rules,
                "forces",
                ForceKind.ALL,
                kind -> new ForceEntry(kind.id(), kind.text(), kind.owner(), kind.elite()));
        list(
                rules,
                "leaders",
                Leader.ALL,
                leader -> new LeaderEntry(leader.id(), leader.text(), leader.faction(), leader.strength()));
        list(
                rules,
                "cards",
                Card.ALL,
                card -> new CardEntry(
                        card.id(), card.text(), card.category(), card.kind(), card.about(), card.copies()));
    }

    private static <T> void list(Rules rules, String field, Registry<T> registry, Function<T, Object> entry) {
        rules.catalog(field, table -> table.all(registry).stream().map(entry).toList());
    }
}
