package org.sietch.variants.skills;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sietch.api.content.Leader;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Leaders;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** How skills are given out, and how they come back (SKILL-2 to SKILL-4, SKILL-8 to SKILL-11). */
public final class SkillDeck implements Feature {
    public static final Place DECK = new Place("skill-deck", "");
    static final Field<Skill> SKILL = Field.named("skill");
    private static final Place IN_PLAY = new Place("skills-in-play", "");
    private static final String DRAWN = "skills-drawn";
    private static final int DEALT = 2;

    /** The other seat that holds a skill's leader. */
    private static final Fact<Seat> CAPTOR = Fact.of("skill-captor", Seat.class, Lifetime.GAME);

    @Override
    public void declare(Rules rules) {
        rules.register(
                PlaceKind.ALL, PlaceKind.common(DECK.kind(), Exposure.SIZE).inPool(Skill.TYPE));
        rules.register(PlaceKind.ALL, PlaceKind.owned(DRAWN, Exposure.SIZE).inPool(Skill.TYPE));
        rules.register(PlaceKind.ALL, PlaceKind.common(IN_PLAY.kind(), Exposure.OPEN));
        rules.register(Display.PILES, new Display.Pile(DECK.kind(), DECK));
        rules.prepare(game -> Stream.of(Skill.values()).forEach(skill -> game.create(skill.piece(), DECK)));
        rules.rule("skill-deck")
                .modify(Phases.CARDS_FIRST, (table, phase, any) -> true)
                .on(
                        Phases.SETTING_UP,
                        Phases.SetupStep.BEFORE_TRAITORS,
                        (game, phase) -> choose(game, game.seats(), seat -> pupils(game, seat)))
                .modify(
                        Leaders.CONSPICUOUS,
                        (table, leader, seen) -> seen
                                || Stream.of(Skill.values()).anyMatch(skill -> skill.isBorneBy(table, leader.piece())))
                .on(Leaders.REVIVED, SkillDeck::offerDraw)
                .on(Game.SETTLE, (game, turn) -> game.pieces(IN_PLAY).forEach(card -> follow(game, Skill.of(card))))
                .extend(Display.BADGES, SkillDeck::badges);
    }

    public static void give(Game game, Skill skill, Place from, Leader leader) {
        game.moveUnder(skill.piece(), from, IN_PLAY);
        game.set(Skill.BEARER.about(skill), leader.piece());
        game.tell("skill.given", leader.faction(), leader, skill);
    }

    private static List<Leader> pupils(Table table, Seat seat) {
        return Few.from(table.pieces(Leaders.held(seat)))
                .map(disc -> Leader.of(table, disc))
                .filter(SkillDeck::teachable);
    }

    private static boolean teachable(Leader leader) {
        return !leader.companion() && !leader.has(Leader.OUTSIDE_CYCLE);
    }

    private static void offerDraw(Game game, Leader leader) {
        Seat seat = leader.faction();
        if (!teachable(leader)
                || !Leaders.holder(game, leader).equals(seat)
                || Skill.of(game, seat).isPresent()) return;
        game.withoutAnytime(() -> {
            Answer wish = game.ask(
                    seat, Text.of("skill.ask-draw", leader), () -> Action.orPass(List.of(Action.of("draw-skills"))));
            if (!wish.passed()) choose(game, List.of(seat), same -> List.of(leader));
        });
    }

    private static void choose(Game game, List<Seat> seats, Function<Seat, List<Leader>> pupils) {
        game.shuffle(DECK);
        for (Seat seat : seats)
            game.pieces(DECK).subList(0, DEALT).forEach(card -> game.moveUnder(card, DECK, Place.of(DRAWN, seat)));
        List<Answer> choices = game.askAll(
                seats,
                Text.of("skill.ask-choose"),
                seat -> List.of(Action.of("choose-skill")
                        .field(
                                SKILL,
                                soFar -> Choice.oneOf(Few.from(game.pieces(Place.of(DRAWN, seat)))
                                        .map(Skill::of)))
                        .field(Leaders.LEADER, soFar -> Choice.oneOf(pupils.apply(seat)))
                        .noting(answer -> List.of(about(answer.get(SKILL))))));
        for (Answer choice : choices) {
            Place drawn = Place.of(DRAWN, choice.seat());
            give(game, choice.get(SKILL), drawn, choice.get(Leaders.LEADER));
            game.pieces(drawn).forEach(card -> game.move(card, drawn, DECK));
        }
        game.shuffle(DECK);
    }

    /** The card lies with the disc, so whatever happens to that leader happens in the open. */
    private static void follow(Game game, Skill skill) {
        Leader leader = leaderOf(game, skill);
        Seat holder = Leaders.holder(game, leader);
        if (Leaders.isDead(game, leader)) {
            game.show(leader.piece(), Leaders.fallen(leader.faction()), Audience.ALL);
            game.clear(Skill.BEARER.about(skill));
            game.clear(CAPTOR.about(skill));
            game.move(skill.piece(), IN_PLAY, DECK);
            game.shuffle(DECK);
            game.tell("skill.lost", leader, skill);
        } else if (!holder.equals(lastHolder(game, skill, leader))) {
            game.set(CAPTOR.about(skill), holder);
            if (!holder.equals(leader.faction())) game.show(leader.piece(), Leaders.held(holder), Audience.ALL);
            game.tell("skill.follows", leader, skill, holder);
        }
    }

    private static Leader leaderOf(Table table, Skill skill) {
        return Leader.of(table, table.get(Skill.BEARER.about(skill)).orElseThrow());
    }

    private static Seat lastHolder(Table table, Skill skill, Leader leader) {
        return table.get(CAPTOR.about(skill)).orElse(leader.faction());
    }

    /** These read only public facts, so that viewers share a seat's entry. */
    private static List<Display.Badge> badges(Table table, Seat seat) {
        return Few.from(table.pieces(IN_PLAY)).map(Skill::of).flatMap(skill -> badge(table, seat, skill));
    }

    private static List<Display.Badge> badge(Table table, Seat seat, Skill skill) {
        Leader leader = leaderOf(table, skill);
        if (!lastHolder(table, skill, leader).equals(seat)) return Few.of();
        String key = isBehind(table, leader) ? "skill.badge-behind" : "skill.badge";
        return Few.of(new Display.Badge(Text.of(key, skill, leader), about(skill)));
    }

    private static Text about(Skill skill) {
        return Text.of("about." + skill.id());
    }

    private static boolean isBehind(Table table, Leader leader) {
        return table.is(Skill.BEHIND.about(leader.faction()));
    }
}
