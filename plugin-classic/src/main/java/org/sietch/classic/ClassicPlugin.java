package org.sietch.classic;

import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.sietch.api.content.Components;
import org.sietch.classic.board.PrintedBoard;
import org.sietch.classic.faction.ClassicFactions;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Plugin;

/** The base box: the nine phases, the decks, and six factions that hook in as any other would. */
@Component
public final class ClassicPlugin implements Plugin {
    @Override
    public String name() {
        return "plugin-classic";
    }

    @Override
    public void describe(Contents contents) {
        contents.texts("texts/game.properties");
        contents.texts("texts/cards.properties");
        contents.texts("texts/factions.properties");
        contents.texts("texts/why.properties");
        contents.profiles("profiles.json");
        for (String page : List.of("base", "board", "treachery", "classic-factions")) {
            contents.reference(page, "rules/" + page + ".md");
        }
        Components components = Components.load(contents, "data/components.json");
        PrintedBoard board = PrintedBoard.load(contents);
        contents.module("base", Feature.of(components.deck(), BaseGame.load(contents, board)));
        ClassicFactions.describe(contents, components, board);
    }
}
