package org.sietch.classic.card;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sietch.api.content.Card;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.OneOf;
import org.sietch.kernel.prompt.Option;

/** The ways a command or a question can pick out cards: by name, or by kind. */
public final class CardClasses {
    private CardClasses() {}

    public static List<Text> names(Table table, Predicate<Card> among) {
        return table.all(Card.ALL).stream()
                .filter(card -> card.sameAs() == null && among.test(card))
                .map(Card::text)
                .toList();
    }

    /** The printed kinds, any weapon and any defense. */
    public static List<Text> kinds(Table table, Predicate<Card> among) {
        return Stream.concat(
                        table.all(Card.ALL).stream().filter(among).map(Card::kind),
                        Stream.of(Text.ref("kind", "weapon"), Text.ref("kind", "defense")))
                .distinct()
                .toList();
    }

    public static boolean fitsInPlan(Card card) {
        return card.weapon() || card.defense() || card.worthless() || card.hero();
    }

    public static boolean isOfKind(Card card, String kind) {
        return card.category().equals(kind) || card.category().startsWith(kind + "-");
    }

    /** Whether a card is the one named, or of the kind named. */
    public static boolean matches(Text named, Card card) {
        return named.kind().equals(Card.TYPE) ? card.countsAs(named.id()) : isOfKind(card, named.id());
    }

    public static OneOf<Text> choice(List<Text> subjects) {
        return Choice.among(subjects.stream()
                .map(subject -> Option.of(subject.id(), subject, subject))
                .toList());
    }
}
