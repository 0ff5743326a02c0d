package org.sietch.testkit.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.engine.Fault;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Manifest;
import org.sietch.kernel.plugin.Spelling;

/** The faults of a bundle's treachery cards, which a game would show late or never. */
final class CardInspection {
    private static final String HAND = Cards.hand(new Seat("any")).kind();
    private static final String KIND = "kind.";

    private final Manifest bundle;
    private final Declarations own;
    private final Library library;
    private final String command;
    private final Set<String> texts = new TreeSet<>();
    private final List<Finding> findings = new ArrayList<>();

    CardInspection(Manifest bundle, Declarations own, Library library, String command) {
        this.bundle = bundle;
        this.own = own;
        this.library = library;
        this.command = command;
        library.bundles().forEach(each -> texts.addAll(each.texts().keySet()));
    }

    List<Finding> findings() {
        if (own.cards().isEmpty()) {
            requireNoneNamed();
            return findings;
        }
        List<String> places = library.bundles().stream()
                .flatMap(each -> new Declarations(each, library).entries().stream())
                .filter(entry -> entry.kind().equals(PlaceKind.ALL.toString()))
                .map(Declarations.Entry::id)
                .toList();
        for (Card card : own.cards()) {
            if (startsWell(card, places) && hasKnownCategory(card)) requireDescription(card);
        }
        return findings;
    }

    /** A name that comes from no properties file comes from a data file. */
    private void requireNoneNamed() {
        String prefix = Card.TYPE + ".";
        List<String> named = bundle.texts().keySet().stream()
                .filter(key -> key.startsWith(prefix) && bundle.source(key).isEmpty())
                .map(key -> key.substring(prefix.length()))
                .sorted()
                .toList();
        if (named.isEmpty()) return;
        report(
                Fault.BAD_DATA,
                "No faction or module brings the cards " + String.join(", ", named) + " into a game.",
                "Add components.deck() to the features of your faction or module.");
    }

    private boolean startsWell(Card card, List<String> places) {
        String place = card.startsIn();
        if (places.contains(place) && !place.equals(HAND)) return true;
        String why = place.equals(HAND)
                ? "which is no seat's hand."
                : "which is no kind of place." + Spelling.hint(place, places);
        report(
                Fault.BAD_DATA,
                "The card " + card.id() + " starts in \"" + place + "\", " + why,
                "Set \"starts-in\" to \"deck\", or to a PlaceKind that you register. A rule can deal it from there.");
        return false;
    }

    private boolean hasKnownCategory(Card card) {
        if (texts.contains(KIND + card.category())) return true;
        List<String> known = texts.stream()
                .filter(key -> key.startsWith(KIND))
                .map(key -> key.substring(KIND.length()))
                .toList();
        report(
                Fault.MISSING_TEXT,
                "The card " + card.id() + " has the unknown category \"" + card.category() + "\".",
                "Use one of " + String.join(", ", known) + ". Or name a new one with the text " + KIND + card.category()
                        + ".");
        return false;
    }

    private void requireDescription(Card card) {
        String key = card.about().id();
        if (texts.contains(key)) return;
        report(
                Fault.MISSING_TEXT,
                "The text " + key + " is missing." + Inspection.misspelling(bundle, key),
                "Add the key to your properties file. It tells players what the card " + card.id() + " does.");
    }

    private void report(Fault fault, String problem, String fix) {
        findings.add(new Finding(fault, null, "its data", problem, fix, command));
    }
}
