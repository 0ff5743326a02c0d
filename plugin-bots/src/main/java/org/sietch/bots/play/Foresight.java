package org.sietch.bots.play;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.PlanRule;
import org.sietch.api.battle.Side;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.api.turn.Phases;
import org.sietch.bots.battle.Inquiry;
import org.sietch.bots.judgement.Mind;
import org.sietch.bots.level.Skill;
import org.sietch.bots.level.Weight;
import org.sietch.bots.memory.Loyalty;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Option;

/** Learning or dictating part of the other side's plan. The answers reach {@link Tactics} as rules about that plan. */
final class Foresight {
    private Foresight() {}

    static List<Advice> advice() {
        return List.of(
                Tips.on("prescience", Foresight::prescience),
                Tips.on("voice", Foresight::voice),
                Tips.on("truthtrance-battle", Foresight::truthtrance).onlyIn(Phases.BATTLE),
                Tips.on("truthtrance-fact", Foresight::askAboutTraitor).onlyIn(Phases.BATTLE),
                // Promising not to do one thing leaves all the others open.
                Tips.worth("no", mind -> 0.01));
    }

    /** Asks about what the seat's own cards could answer, and else about the numbers. */
    private static Optional<Suggestion> prescience(Mind mind, Draft form) {
        Inquiry inquiry = inquiry(mind);
        if (inquiry != null)
            return best(form, option -> OptionalDouble.of(inquiry.knowing((Plan.Element) option.value())));
        List<Card> hand = mind.hand();
        boolean armed =
                foe(mind).filter(foe -> mind.table().size(Cards.hand(foe)) > 0).isPresent();
        return Suggestion.bestOption(form, option -> switch (option.id()) {
            case "weapon" -> armed && Few.from(hand).anyMatch(Card::defense) ? 4 : 0.5;
            case "defense" -> armed && Few.from(hand).filter(Card::weapon).size() > 1 ? 3 : 0.4;
            case "dial" -> 2;
            default -> 1;
        });
    }

    /** Forbids the defense against the seat's weapon, or else a weapon that it cannot stop. */
    private static Optional<Suggestion> voice(Mind mind, Draft form) {
        Inquiry inquiry = inquiry(mind);
        if (inquiry == null) return voiceByRote(mind, form);
        return Filling.attempt(form, "do-not-play")
                .flatMap(forbidding -> best(
                        forbidding,
                        option -> inquiry.forbidding(
                                card -> option.id().equals(card.special() ? card.id() : card.category()))))
                .or(() -> voiceByRote(mind, form));
    }

    private static Optional<Suggestion> voiceByRote(Mind mind, Draft form) {
        List<Card> hand = mind.hand();
        boolean fighting = Battle.sideOf(mind.table(), mind.seat()).isPresent();
        List<String> attacks =
                Few.from(hand).flatMap(card -> Few.from(card.asWeapon())).map(kind -> "defense-" + kind);
        List<String> stopped =
                Few.from(hand).flatMap(card -> Few.from(card.asDefense())).map(kind -> "weapon-" + kind);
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
        if (foe.isEmpty()
                || !isPlanning(mind)
                || Few.from(table.query(Battles.PLAN_RULES, foe.get())).anyMatch(PlanRule::binding))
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

    /** Before a battle for a stronghold, asks whether its best leader is a traitor, unless it can tell already. */
    private static Optional<Suggestion> askAboutTraitor(Mind mind, Draft form) {
        if (!isPlanning(mind) || mind.battleStake() < mind.weight(Weight.STAKE)) return Optional.empty();
        Table table = mind.table();
        Side side = Battle.sideOf(table, mind.seat()).orElseThrow();
        Seat foe = side.opponent().seat();
        Loyalty loyalty = new Loyalty(mind.view(), foe);
        return Few.from(Leaders.available(table, mind.seat(), side.territory()))
                .filter(leader -> !loyalty.isTraitor(leader))
                .best(Leader::strength)
                .filter(leader -> loyalty.doubts(leader) > 0)
                .flatMap(leader -> Filling.attempt(form, foe.id())
                        .flatMap(draft -> Filling.attempt(draft, "has-traitor"))
                        .flatMap(draft -> Filling.attempt(draft, leader.id())))
                .map(draft -> new Suggestion(draft, 0.5));
    }

    private static boolean isPlanning(Mind mind) {
        return mind.table().phase().equals(Phases.BATTLE)
                && mind.view()
                        .prompt()
                        .flatMap(prompt -> prompt.action("battle-plan"))
                        .isPresent();
    }

    /** Only a seat that is fighting knows the plans that it could make. */
    private static @Nullable Inquiry inquiry(Mind mind) {
        if (!mind.has(Skill.ANTICIPATION)) return null;
        return Battle.sideOf(mind.table(), mind.seat())
                .map(side -> new Inquiry(mind, side))
                .orElse(null);
    }

    /** The option that leads to the best plan. Asking and commanding cost nothing. */
    private static Optional<Suggestion> best(Draft form, Function<Option<?>, OptionalDouble> worth) {
        Option<?> best = null;
        double most = Double.NEGATIVE_INFINITY;
        for (Option<?> option : Filling.options(form)) {
            double each = worth.apply(option).orElse(Double.NEGATIVE_INFINITY);
            if (each <= most) continue;
            most = each;
            best = option;
        }
        return best == null ? Optional.empty() : Suggestion.of(form.with(best.id()), 2);
    }

    private static Optional<Seat> foe(Mind mind) {
        return mind.table()
                .get(Battle.CURRENT)
                .flatMap(battle -> battle.friendOf(mind.table(), mind.seat()))
                .map(side -> side.opponent().seat());
    }
}
