package org.sietch.api.content;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Few;
import org.sietch.kernel.Named;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Registry;
import org.sietch.kernel.plugin.Omittable;

/**
 * A treachery card as printed.
 *
 * @param startsIn the kind of place, with an empty key, where its copies begin
 * @param asWeapon the attacks it makes
 * @param asDefense the attacks it stops
 * @param sameAs the card that it is a copy of in every rule
 */
public record Card(
        String id,
        String name,
        String category,
        int copies,
        String startsIn,
        @Omittable List<String> asWeapon,
        @Omittable List<String> asDefense,
        @Omittable List<String> traits,
        @Omittable @Nullable String sameAs)
        implements Named {
    /** The treachery cards of this game. */
    public static final Registry<Card> ALL = Registry.of("card", Card::id);

    /** The type of their pieces. */
    public static final String TYPE = "card";

    /** Trait: no defense stops it, and it explodes on meeting a {@link #SHIELD}. */
    public static final String LASGUN = "lasgun";

    /** Trait of a defense: a {@link #LASGUN} explodes on it. */
    public static final String SHIELD = "shield";

    /** Trait: it has a rule of its own, although its category is an ordinary one. */
    public static final String SPECIAL = "special";

    /** Trait: even a winner discards it, unless a traitor decided the battle. */
    public static final String SINGLE_USE = "single-use";

    /** Trait of a weapon: if its player so chooses after the reveal, it kills each leader that has no {@link #ANTIDOTE}. */
    public static final String GAS = "gas";

    /** Trait of a defense: it stops {@link #GAS}. */
    public static final String ANTIDOTE = "antidote";

    /** Trait of a weapon: it kills each leader that has no {@link #SHIELD}, the dials decide, and nobody is paid. */
    public static final String BARRAGE = "barrage";

    /** Trait: foresight takes the slot that it fills to be empty, and so does a card that needs company. */
    public static final String VEILED = "veiled";

    /** The attack that a Snooper stops. */
    public static final String POISON = "poison";

    /** The attack that a Shield stops. */
    public static final String PROJECTILE = "projectile";

    /** A list that is left out is empty. */
    public Card {
        asWeapon = asWeapon == null ? Few.of() : Few.from(asWeapon);
        asDefense = asDefense == null ? Few.of() : Few.from(asDefense);
        traits = traits == null ? Few.of() : Few.from(traits);
    }

    /** Declares cards, of which another box may bring some too. Each exists once. */
    public static Feature shared(List<Card> cards) {
        return rules -> cards.forEach(card -> rules.once(TYPE + "." + card.id, first -> first.register(ALL, card)));
    }

    /** The card that a piece is a copy of. */
    public static Card of(Table table, Piece piece) {
        return table.lookup(ALL, piece.id());
    }

    /** A copy of the card with this id. */
    public static Piece piece(String id) {
        return new Piece(TYPE, id);
    }

    /** A copy of this card. */
    public Piece piece() {
        return piece(id);
    }

    /** Whether it is this card, or the {@link #sameAs same} in every rule. */
    public boolean countsAs(String cardId) {
        return cardId.equals(id) || cardId.equals(sameAs);
    }

    /** Whether its category is a weapon's. */
    public boolean weapon() {
        return category.startsWith("weapon");
    }

    /** Whether its category is a defense's. */
    public boolean defense() {
        return category.startsWith("defense");
    }

    /** Whether it is a weapon in the weapon slot. A defense can be, beside another card. */
    public boolean strikes() {
        return weapon() || !asWeapon.isEmpty();
    }

    /** Whether it is a defense in the defense slot. A weapon can be, beside another card. */
    public boolean guards() {
        return defense() || !asDefense.isEmpty();
    }

    /** Whether in the weapon slot it is a weapon of a kind, such as {@link #POISON}. */
    public boolean strikesWith(String attack) {
        return asWeapon.contains(attack) || category.equals("weapon-" + attack);
    }

    /** Whether any plan with a leader may hold it. */
    public boolean fitsInPlan() {
        return weapon() || defense() || worthless() || hero();
    }

    /** Whether it is a Worthless card. */
    public boolean worthless() {
        return category.equals("worthless");
    }

    /** Whether it stands in for a leader. */
    public boolean hero() {
        return category.equals("leader");
    }

    /** Whether it has a rule of its own. */
    public boolean special() {
        return category.endsWith(SPECIAL) || has(SPECIAL);
    }

    /** Whether it has a trait. */
    public boolean has(String trait) {
        return traits.contains(trait);
    }

    /** What it does: the text {@code about.CATEGORY} for an ordinary card of the deck, and otherwise {@code about.ID}. */
    public Text about() {
        boolean ordinary = !special() && startsIn.equals("deck");
        return Text.of("about." + (ordinary ? category : Objects.requireNonNullElse(sameAs, id)));
    }

    /** The name of its category. */
    public Text kind() {
        return Text.ref("kind", category);
    }

    @Override
    public Text text() {
        return piece().text();
    }
}
