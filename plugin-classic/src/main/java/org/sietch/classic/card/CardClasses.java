package org.sietch.classic.card;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sietch.api.battle.Lineup;
import org.sietch.api.content.Card;
import org.sietch.kernel.Few;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.OneOf;
import org.sietch.kernel.prompt.Option;

/** The ways a command or a question can pick out cards: by name, or by kind. */
public final class CardClasses {
    private CardClasses() {}

    public static List<Text> names(Table table, Predicate<Card> among) {
        return Few.from(table.all(Card.ALL))
                .filter(card -> card.sameAs() == null && among.test(card))
                .map(Card::text);
    }

    /** The printed kinds, any weapon and any defense. */
    public static List<Text> kinds(Table table, Predicate<Card> among) {
        return Stream.concat(
                        table.all(Card.ALL).stream().filter(among).map(Card::kind),
                        Stream.of(Text.ref("kind", "weapon"), Text.ref("kind", "defense")))
                .distinct()
                .toList();
    }

    /** Whether a card is of a kind in its own slot. */
    public static boolean isOfKind(Card card, String kind) {
        return card.category().equals(kind)
                || (card.weapon() && isWeapon(card, kind))
                || (card.defense() && isDefense(card, kind));
    }

    /** Whether a lineup has the card named, or one that is of the kind named in the slot that it fills. */
    public static boolean plays(Table table, Lineup lineup, Text named) {
        String id = named.id();
        if (named.kind().equals(Card.TYPE)) return lineup.has(table, card -> card.countsAs(id));
        return lineup.arms(table).filter(card -> isWeapon(card, id)).isPresent()
                || lineup.armour(table).filter(card -> isDefense(card, id)).isPresent()
                || lineup.has(
                        table,
                        card -> !card.weapon()
                                && !card.defense()
                                && card.category().equals(id));
    }

    /** The same, where a card is of a kind only in its own slot. */
    public static boolean playsPlainly(Table table, Lineup lineup, Text named) {
        return plays(table, lineup, named)
                && (named.kind().equals(Card.TYPE) || lineup.has(table, card -> isOfKind(card, named.id())));
    }

    private static boolean isWeapon(Card card, String kind) {
        return hasRole("weapon", card, card.asWeapon(), kind);
    }

    private static boolean isDefense(Card card, String kind) {
        return hasRole("defense", card, card.asDefense(), kind);
    }

    private static boolean hasRole(String role, Card card, List<String> attacks, String kind) {
        return kind.equals(role)
                || (kind.startsWith(role)
                        && (card.category().equals(kind) || attacks.contains(kind.substring(role.length() + 1))));
    }

    public static OneOf<Text> choice(List<Text> subjects) {
        return Choice.among(Few.from(subjects).map(subject -> Option.of(subject.id(), subject, subject)));
    }
}
