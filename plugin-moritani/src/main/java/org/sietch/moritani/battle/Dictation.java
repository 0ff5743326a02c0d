package org.sietch.moritani.battle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.sietch.api.battle.Battles;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Handbook;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.cards.Karama;
import org.sietch.api.content.Card;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Option;

/** The special Karama: after a defeat, the Moritani decide on the cards that the winner played (MOR-36, MOR-37). */
final class Dictation implements Feature {
    private static final String DICTATE = "dictate-cards";
    private static final Field<List<Piece>> DISCARD = Field.named("must-discard");
    private static final Field<List<Piece>> KEEP = Field.named("must-keep");

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("moritani.special-karama", "MOR-36").advanced();
        power.on(Battles.CARDS_DUE, (game, spoils) -> {
            if (spoils.winner().opponent().seat().equals(power.holder()))
                Karama.of(game)
                        .specialWindow(
                                game,
                                power,
                                Text.of("dictate.window", spoils.winner()),
                                () -> action(game, power, spoils));
        });
        rules.register(
                Handbook.ALL, new Handbook("moritani-dictation", List.of(Advice.on(DICTATE, Dictation::disarm))));
    }

    private static List<Action> action(Game game, Power power, Battles.Spoils spoils) {
        List<Piece> played = List.copyOf(spoils.undecided());
        Function<Answer, List<Piece>> rest = soFar -> {
            List<Piece> cards = new ArrayList<>(played);
            soFar.get(DISCARD).forEach(cards::remove);
            return cards;
        };
        return Karama.of(game)
                .special(
                        game,
                        power,
                        DICTATE,
                        action -> action.field(DISCARD, soFar -> Choice.someOf(played, 0, played.size()))
                                .field(
                                        KEEP,
                                        soFar -> Choice.someOf(
                                                rest.apply(soFar),
                                                soFar.get(DISCARD).isEmpty() ? 1 : 0,
                                                played.size())),
                        answer -> dictate(game, spoils, answer.get(DISCARD), answer.get(KEEP)));
    }

    private static void dictate(Game game, Battles.Spoils spoils, List<Piece> discarded, List<Piece> kept) {
        discarded.forEach(spoils.undecided()::remove);
        kept.forEach(spoils.undecided()::remove);
        kept.forEach(card -> Battles.keep(game, spoils.winner(), card));
        if (!discarded.isEmpty()) game.tell("dictate.discards", spoils.winner(), discarded);
        if (!kept.isEmpty()) game.tell("dictate.keeps", spoils.winner(), kept);
    }

    /** A Karama is worth a weapon and a defense together. */
    private static Optional<Suggestion> disarm(Counsel counsel, Draft form) {
        return Suggestion.bestOption(form, karama -> 0).flatMap(karama -> {
            List<String> arms = Few.from(Filling.options(karama.draft()))
                    .filter(option ->
                            !Card.of(counsel.table(), (Piece) option.value()).worthless())
                    .map(Option::id);
            return Suggestion.of(karama.draft().with(arms), arms.size() - 1);
        });
    }
}
