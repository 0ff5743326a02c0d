package org.sietch.bots.play;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.PlanRule;
import org.sietch.api.battle.Side;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.bots.judgement.Mind;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.prompt.Draft;

/** Learning or dictating part of the other side's plan. The answers reach {@link Tactics} as rules about that plan. */
final class Foresight {
    private Foresight() {}

    static List<Advice> advice() {
        return List.of(
                Tips.on("prescience", Foresight::prescience),
                Tips.on("voice", Foresight::voice),
                Tips.on("truthtrance-battle", Foresight::truthtrance),
                // Promising not to do one thing leaves all the others open.
                Tips.worth("no", mind -> 0.01));
    }

    /** Asks about what the seat's own cards could answer, and else about the numbers. */
    private static Optional<Suggestion> prescience(Mind mind, Draft form) {
        List<Card> hand = mind.hand();
        boolean armed =
                foe(mind).filter(foe -> mind.table().size(Cards.hand(foe)) > 0).isPresent();
        return Suggestion.bestOption(form, option -> switch (option.id()) {
            case "weapon" -> armed && hand.stream().anyMatch(Card::defense) ? 4 : 0.5;
            case "defense" -> armed && hand.stream().filter(Card::weapon).count() > 1 ? 3 : 0.4;
            case "dial" -> 2;
            default -> 1;
        });
    }

    /** Forbids the defense against the seat's weapon, or else a weapon that it cannot stop. */
    private static Optional<Suggestion> voice(Mind mind, Draft form) {
        List<Card> hand = mind.hand();
        boolean fighting = Battle.sideOf(mind.table(), mind.seat()).isPresent();
        List<String> attacks = hand.stream()
                .flatMap(card -> card.asWeapon().stream())
                .map(kind -> "defense-" + kind)
                .toList();
        List<String> stopped = hand.stream()
                .flatMap(card -> card.asDefense().stream())
                .map(kind -> "weapon-" + kind)
                .toList();
        return Filling.attempt(form, "do-not-play")
                .flatMap(forbidding -> Suggestion.bestOption(forbidding, option -> {
                    if (fighting && attacks.contains(option.id())) return 3;
                    return option.id().startsWith("weapon-") && !stopped.contains(option.id()) ? 2 : 0;
                }));
    }

    /** Asks whether the other side will stop the seat's weapon, or bring the one that the seat can stop. */
    private static Optional<Suggestion> truthtrance(Mind mind, Draft form) {
        Table table = mind.table();
        Optional<Side> foe = Battle.sideOf(table, mind.seat()).map(Side::opponent);
        boolean planning = mind.view()
                .prompt()
                .flatMap(prompt -> prompt.action("battle-plan"))
                .isPresent();
        if (foe.isEmpty()
                || !planning
                || table.query(Battles.PLAN_RULES, foe.get()).stream().anyMatch(PlanRule::binding))
            return Optional.empty();
        List<Card> hand = mind.hand();
        String kind = Stream.concat(
                        hand.stream().flatMap(card -> card.asDefense().stream()).map(attack -> "weapon-" + attack),
                        hand.stream().flatMap(card -> card.asWeapon().stream()).map(attack -> "defense-" + attack))
                .findFirst()
                .orElse("weapon");
        return Filling.attempt(form, foe.get().id())
                .flatMap(draft -> Filling.attempt(draft, "kind-of-card"))
                .flatMap(draft -> Filling.attempt(draft, kind))
                .map(draft ->
                        new Suggestion(draft, table.size(Cards.hand(foe.get().seat())) > 0 ? 1 : 0));
    }

    private static Optional<Seat> foe(Mind mind) {
        return mind.table()
                .get(Battle.CURRENT)
                .flatMap(battle -> battle.friendOf(mind.table(), mind.seat()))
                .map(side -> side.opponent().seat());
    }
}
