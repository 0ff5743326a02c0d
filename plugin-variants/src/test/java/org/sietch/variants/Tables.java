package org.sietch.variants;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.sietch.api.battle.Dial;
import org.sietch.api.board.Location;
import org.sietch.api.content.Leader;
import org.sietch.choam.ChoamPlugin;
import org.sietch.classic.ClassicPlugin;
import org.sietch.ecaz.EcazPlugin;
import org.sietch.homeworlds.HomeworldsPlugin;
import org.sietch.ixians.IxiansPlugin;
import org.sietch.ixians.stronghold.MobileStronghold;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.moritani.MoritaniPlugin;
import org.sietch.nexus.NexusPlugin;
import org.sietch.richese.RichesePlugin;
import org.sietch.testkit.scenario.Actor;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenarios;
import org.sietch.tleilaxu.TleilaxuPlugin;
import org.sietch.variants.skills.LeaderSkills;
import org.sietch.variants.skills.Skill;
import org.sietch.variants.skills.SkillDeck;

/** Games with every bundle installed, and the steps that their tests share. */
public final class Tables {
    public static final Scenarios PLAIN = Scenarios.of(
            new ClassicPlugin(),
            new RichesePlugin(),
            new ChoamPlugin(),
            new NexusPlugin(),
            new HomeworldsPlugin(),
            new IxiansPlugin(),
            new TleilaxuPlugin(),
            new EcazPlugin(),
            new MoritaniPlugin(),
            new VariantsPlugin());
    public static final Scenarios SKILLS = PLAIN.withModule(LeaderSkills.MODULE);
    public static final String IXIAN_CARDS = "ixians-tleilaxu-cards";
    public static final String CHOAM_CARDS = "choam-richese-cards";

    private Tables() {}

    public static Consumer<Game> skilled(String leader, Skill skill) {
        return game -> SkillDeck.give(game, skill, SkillDeck.DECK, game.lookup(Leader.ALL, leader));
    }

    public static Consumer<Game> anchored(String location) {
        return game -> game.set(MobileStronghold.ANCHOR, Location.of(location));
    }

    /** Takes a seat's skilled leader behind the shield. */
    public static Play behind(Play game, String faction) {
        return until(game, faction, "take-leader-behind").as(faction).sends("take-leader-behind");
    }

    public static Play inFront(Play game, String faction) {
        return until(game, faction, "leave-leader-in-front").as(faction).sends("leave-leader-in-front");
    }

    /** Seals a plan as soon as it is asked for. */
    public static Play plan(Play game, String faction, Number dial, String leader, Object... more) {
        return until(game, faction, "battle-plan").as(faction).plans(dial, leader, more);
    }

    /** Declines everything until a seat is offered an action. */
    public static Play until(Play game, String faction, String action) {
        while (!game.as(faction).actions().contains(action)) {
            assertThat(game.awaited())
                    .as("%s to be offered %s%n%s", faction, action, game.chronicle(null))
                    .isNotEmpty();
            decline(game);
        }
        return game;
    }

    /** Declines everything, and keeps every card, until the phase is over. Returns the actions that were offered. */
    public static List<String> finish(Play game) {
        List<String> offered = new ArrayList<>();
        while (!game.phaseOver()) {
            game.awaited().forEach(seat -> offered.addAll(game.as(seat).actions()));
            decline(game);
        }
        return offered;
    }

    /** Finishes the battle, and fails unless it was won by these totals. */
    public static Play won(Play game, String winner, int total, int against) {
        finish(game);
        assertThat(game.chronicle(null))
                .contains(game.words(Text.of(
                        total == against ? "battle.won-tie" : "battle.won",
                        new Seat(winner),
                        Dial.text(2 * total),
                        Dial.text(2 * against))));
        return game;
    }

    private static void decline(Play game) {
        Actor actor = game.as(game.awaited().get(0));
        if (actor.actions().contains("keep-cards")) actor.sends("keep-cards", "discard", List.of());
        else actor.passes();
    }
}
