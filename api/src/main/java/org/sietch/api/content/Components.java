package org.sietch.api.content;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.nexus.NexusCard;
import org.sietch.api.nexus.NexusCards;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Omittable;
import org.sietch.kernel.plugin.Spelling;

/** A bundle's {@code components.json}: its factions, leaders, treachery cards, Homeworlds and Nexus cards. */
public record Components(
        @Omittable List<Sheet> factions,
        @Omittable List<Leader> leaders,
        @Omittable List<Card> cards,
        @Omittable List<Homeworld> homeworlds,
        @Omittable List<NexusCard> nexusCards) {
    /** A faction as its data file gives it. Elites are part of its forces. */
    public record Sheet(
            Seat id,
            String name,
            String color,
            String icon,
            int startSpice,
            int forces,
            List<Faction.Start> startOnBoard,
            boolean reservesOffPlanet,
            int freeRevivals,
            int handLimit,
            int startCards,
            int traitorsKept,
            @Omittable List<String> traits,
            @Omittable @Nullable Troops ordinary,
            @Omittable @Nullable Elite elite) {
        String ordinaryForces() {
            return ordinary == null ? id.id() + "-forces" : ordinary.id();
        }
    }

    /** Ordinary forces with a name of their own. */
    public record Troops(String id, String name, String plural) {}

    /**
     * Starred forces.
     *
     * @param basicWith the module with which they exist in the Basic game too, if any
     */
    public record Elite(
            String id,
            String name,
            @Omittable @Nullable String plural,
            int count,
            @Omittable @Nullable String basicWith) {
        boolean inPlay(Setup setup) {
            return setup.advanced() || (basicWith != null && setup.modules().contains(basicWith));
        }
    }

    /** Reads the file and registers the names in it. */
    public static Components load(Contents contents, String path) {
        Components components = contents.read(path, Components.class);
        new Proofreader(contents, path).check(components);
        for (Sheet sheet : components.factions) {
            contents.name(sheet.id().text(), sheet.name());
            Troops ordinary =
                    Objects.requireNonNullElse(sheet.ordinary(), new Troops(sheet.ordinaryForces(), "force", "forces"));
            nameForces(contents, ordinary.id(), ordinary.name(), ordinary.plural());
            Elite elite = sheet.elite();
            if (elite != null)
                nameForces(
                        contents, elite.id(), elite.name(), Objects.requireNonNullElse(elite.plural(), elite.name()));
        }
        for (Leader leader : components.leaders) {
            contents.name(leader.text(), leader.name());
            contents.name(leader.traitorCard().text(), leader.name());
        }
        components.cards.forEach(card -> contents.name(card.text(), card.name()));
        for (Homeworld world : components.homeworlds) {
            contents.name(world.id().text(), world.name());
            contents.name(world.location().text(), world.name());
        }
        components.nexusCards.forEach(card -> contents.name(card.piece().text(), card.name()));
        return components;
    }

    private static void nameForces(Contents contents, String id, String one, String several) {
        contents.name(Text.ref("one-force", id), one);
        contents.name(Text.ref("force", id), several);
    }

    /** Declares one faction with its forces and leaders, and with its Homeworlds and Nexus card where they are played. */
    public Feature faction(String id) {
        Sheet sheet = factions.stream()
                .filter(each -> each.id().id().equals(id))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("The components have no faction \"" + id + "\"."
                        + Spelling.hint(
                                id,
                                factions.stream().map(each -> each.id().id()).toList())));
        return rules -> {
            Elite elite = Optional.ofNullable(sheet.elite())
                    .filter(it -> rules.meets(it::inPlay))
                    .orElse(null);
            List<ForceKind> kinds = new ArrayList<>();
            kinds.add(new ForceKind(
                    sheet.ordinaryForces(), sheet.id(), sheet.forces() - (elite == null ? 0 : elite.count()), false));
            if (elite != null) kinds.add(new ForceKind(elite.id(), sheet.id(), elite.count(), true));
            kinds.forEach(kind -> rules.register(ForceKind.ALL, kind));
            rules.register(
                    Faction.ALL,
                    new Faction(
                            sheet.id(),
                            sheet.color(),
                            sheet.icon(),
                            Few.from(kinds),
                            sheet.startSpice(),
                            sheet.startOnBoard(),
                            sheet.reservesOffPlanet(),
                            sheet.freeRevivals(),
                            sheet.handLimit(),
                            sheet.startCards(),
                            sheet.traitorsKept(),
                            sheet.traits()));
            leaders.stream()
                    .filter(leader -> leader.faction().equals(sheet.id()))
                    .filter(leader -> rules.advanced() || !leader.has(Leader.ADVANCED_ONLY))
                    .forEach(leader -> rules.register(Leader.ALL, leader));
            homeworlds.stream()
                    .filter(world -> world.faction().equals(sheet.id()) && rules.meets(Homeworld::inPlay))
                    .filter(world -> world.counts() == null
                            || kinds.stream().anyMatch(kind -> kind.id().equals(world.counts())))
                    .forEach(world -> rules.register(Homeworld.ALL, world));
            nexusCard(id).declare(rules);
        };
    }

    /** Declares a faction's Nexus card alone, for a module that adds it to games without that faction. */
    public Feature nexusCard(String id) {
        return rules -> nexusCards.stream()
                .filter(card -> card.id().equals(id) && rules.meets(NexusCards::inPlay))
                .forEach(card -> rules.once(NexusCards.TYPE + "." + id, first -> first.register(NexusCard.ALL, card)));
    }

    /** Declares the cards. */
    public Feature deck() {
        return rules -> cards.forEach(card -> rules.register(Card.ALL, card));
    }
}
