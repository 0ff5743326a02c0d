package org.sietch.variants.skills;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Side;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Amendment;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Handbook;
import org.sietch.api.bots.Receipt;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Karama;
import org.sietch.api.content.Card;
import org.sietch.api.content.ForceKind;
import org.sietch.api.content.Leader;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Leaders;
import org.sietch.api.forces.Stack;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Few;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Allocation;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Option;

/** Teaches bots to choose skills and to use them. */
final class SkillHandbook implements Feature {
    /** A skilled leader is taken to be this much stronger than its disc. */
    private static final int EDGE = 2;

    private static final int SPICE_KEPT = 3;

    @Override
    public void declare(Rules rules) {
        Receipt.declare(rules, Receipt.income("smuggler.plunders", 1));
        rules.register(
                Handbook.ALL,
                new Handbook(
                        LeaderSkills.MODULE,
                        List.of(
                                Advice.worth("draw-skills", counsel -> 3),
                                Advice.on("choose-skill", SkillHandbook::choose),
                                Advice.worth(Posting.BEHIND, SkillHandbook::leading),
                                Advice.worth(Posting.IN_FRONT, counsel -> 0.5),
                                Advice.on("battle-plan", SkillHandbook::plan),
                                Advice.worth(
                                        Bureaucrat.TAX,
                                        counsel -> counsel.table()
                                                        .get(Bureaucrat.PAYEE)
                                                        .filter(payee -> Alliances.allied(
                                                                counsel.table(), counsel.seat(), payee))
                                                        .isPresent()
                                                ? 0
                                                : 1),
                                Advice.worth(Diplomat.COPY, counsel -> 1),
                                Advice.on(
                                        Diplomat.RETREAT,
                                        (counsel, form) -> Suggestion.bestOption(
                                                        form,
                                                        option -> refuge(counsel.table(), Location.of(option.id())))
                                                .map(to -> new Suggestion(dearest(to.draft()), to.worth()))),
                                Advice.on(
                                        Mentat.ASK,
                                        (counsel, form) -> Suggestion.bestOption(
                                                form, option -> unknown(counsel, Card.piece(option.id())))),
                                Advice.on(
                                        Mentat.SHOW,
                                        (counsel, form) -> Suggestion.bestOption(
                                                form, option -> -counsel.cardWorth(Card.piece(option.id())))),
                                Advice.on(Planetologist.CONVERGE, SkillHandbook::converge)
                                        .afterOthers(),
                                Advice.on(RihaniDecipherer.EXCHANGE, SkillHandbook::exchange),
                                Advice.on(
                                        Sandmaster.GATHER,
                                        (counsel, form) -> Suggestion.bestOption(
                                                form, option -> ((List<?>) option.value()).size())),
                                Advice.on(
                                        Sandmaster.ENRICH,
                                        (counsel, form) -> Suggestion.bestOption(
                                                form,
                                                option -> Stack.total(Forces.in(
                                                        counsel.table(),
                                                        counsel.seat(),
                                                        Location.of(option.id()).territory())))),
                                Advice.on(Smuggler.SMUGGLE, (counsel, form) -> Suggestion.of(dearest(form), 2)),
                                Advice.on(SukGraduate.SAVE, (counsel, form) -> Suggestion.of(dearest(form), 1)))));
    }

    private static Optional<Suggestion> choose(Counsel counsel, Draft form) {
        return Suggestion.bestOption(form, option -> worth((Skill) option.value()))
                .flatMap(skill -> Suggestion.bestOption(skill.draft(), option -> ((Leader) option.value()).strength()));
    }

    private static double worth(Skill skill) {
        return switch (skill) {
            case MENTAT, SUK_GRADUATE, SMUGGLER, SPICE_BANKER -> 3;
            case BUREAUCRAT, DIPLOMAT, RIHANI_DECIPHERER, SANDMASTER -> 1;
            default -> 2;
        };
    }

    /** The skilled leader fights unless another is much stronger. */
    private static double leading(Counsel counsel) {
        Table table = counsel.table();
        Side side = Battle.sideOf(table, counsel.seat()).orElseThrow();
        int strongest = Leaders.available(table, side.seat(), side.territory()).stream()
                .mapToInt(Leader::strength)
                .max()
                .orElse(0);
        return Skill.of(table, side.seat())
                        .flatMap(skill -> skill.bearer(table))
                        .filter(leader -> leader.strength() + EDGE >= strongest)
                        .isPresent()
                ? 1
                : 0;
    }

    /** A leader that went behind the shield is of no use unless it is played. */
    private static Optional<Suggestion> plan(Counsel counsel, Draft form) {
        Table table = counsel.table();
        Skill skill = Skill.of(table, counsel.seat())
                .filter(any -> table.is(Skill.BEHIND.about(counsel.seat())))
                .orElse(null);
        if (skill == null) return Optional.empty();
        return Amendment.ofUsual(counsel, form, plan -> {
            Map<String, Object> changes = new HashMap<>();
            changes.put("leader", skill.bearer(table).orElseThrow().id());
            Object support = plan.get("spice");
            int spare = Spice.spendable(table, counsel.seat(), Purpose.SUPPORT)
                    - SPICE_KEPT
                    - (support == null ? 0 : Integer.parseInt(support.toString()));
            changes.put("boost", Math.max(0, Math.min(SpiceBanker.MOST_BOOST, spare)));
            if (skill == Skill.PLANETOLOGIST && Option.NONE.equals(plan.get("weapon")))
                spareCard(counsel).ifPresent(card -> changes.put("weapon", card.id()));
            return changes;
        });
    }

    private static Optional<Card> spareCard(Counsel counsel) {
        return Few.from(counsel.table().pieces(Cards.hand(counsel.seat())))
                .map(card -> Card.of(counsel.table(), card))
                .first(card -> Planetologist.wieldable(card) && !card.countsAs(Karama.CARD_ID));
    }

    private static double refuge(Table table, Location at) {
        return 1 + Spice.at(table, at) + (table.query(Storm.SHELTERED, at.territory()) ? 2 : 0);
    }

    /** Any weapon of the deck that the seat does not hold itself, and best the one that explodes. */
    private static double unknown(Counsel counsel, Piece weapon) {
        Card card = Card.of(counsel.table(), weapon);
        if (counsel.table().pieces(Cards.hand(counsel.seat())).contains(weapon)
                || !card.startsIn().equals(Cards.DECK.kind())) return 0;
        return card.has(Card.LASGUN) ? 2 : 1;
    }

    /** Two groups are better than one where a stronghold is the best goal anyway. */
    private static Optional<Suggestion> converge(Counsel counsel, Draft form) {
        Board board = Board.of(counsel.table());
        return Suggestion.bestOption(form, option -> {
            Territory goal = new Territory(option.id());
            double worth = board.land(goal).stronghold() ? counsel.moveWorth(Planetologist.leg(List.of(), goal)) : 0;
            return worth > 0 ? worth + 0.5 : 0;
        });
    }

    private static Optional<Suggestion> exchange(Counsel counsel, Draft form) {
        return Suggestion.bestOption(form, option -> threat(counsel, option.id()))
                .flatMap(taken ->
                        Suggestion.bestOption(taken.draft(), option -> taken.worth() - threat(counsel, option.id())));
    }

    private static double threat(Counsel counsel, String traitor) {
        Table table = counsel.table();
        return table.find(Leader.ALL, traitor)
                .filter(leader -> !Alliances.side(table, counsel.seat()).contains(leader.faction())
                        && !Leaders.isDead(table, leader))
                .map(Leader::strength)
                .orElse(0);
    }

    /** As many forces as the form takes, elites first. */
    private static Draft dearest(Draft form) {
        Allocation<?> choice = (Allocation<?>) form.choice();
        Map<String, Integer> counts = new LinkedHashMap<>();
        choice.slots().stream()
                .sorted(Comparator.comparing(slot -> !((ForceKind) slot.option().value()).elite()))
                .forEachOrdered(slot ->
                        counts.put(slot.option().id(), Math.min(slot.max(), choice.max() - Forces.total(counts))));
        return form.with(counts);
    }
}
