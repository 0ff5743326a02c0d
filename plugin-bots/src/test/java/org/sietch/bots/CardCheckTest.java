package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sietch.api.content.Card;
import org.sietch.classic.ClassicPlugin;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Plugin;
import org.sietch.testkit.check.BundleCheck;
import org.sietch.testkit.check.Verdict;

/** The check finds what is wrong with a bundle's treachery card before it plays a game. */
class CardCheckTest {
    private record Armory(String category, String startsIn, boolean declared) implements Plugin {
        @Override
        public String name() {
            return "plugin-armory";
        }

        @Override
        public void describe(Contents contents) {
            Card card = new Card("needle", "Needle", category, 1, startsIn, List.of(), List.of(), List.of(), null);
            contents.name(card.text(), card.name());
            contents.name(Text.ref("module", "armory"), "Armory");
            contents.module("armory", rules -> {
                rules.register(PlaceKind.ALL, PlaceKind.common("armory-rack", Exposure.OPEN));
                if (declared) rules.register(Card.ALL, card);
            });
        }
    }

    private static Verdict check(Armory armory) {
        return BundleCheck.of(armory, new ClassicPlugin()).run(1, 2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            special       | deck        | true  | The text about.needle is missing
            weapon-poison | armory-rack | true  | The text about.needle is missing
            poison-weapon | deck        | true  | unknown category "poison-weapon"
            poison-weapon | deck        | true  | weapon-poison, weapon-projectile
            weapon-poison | dekc        | true  | no kind of place. The nearest is "deck"
            weapon-poison | hand        | true  | which is no seat's hand
            weapon-poison | deck        | false | Add components.deck()
            """)
    void aFaultyCardIsNamed(String category, String startsIn, boolean declared, String words) {
        Verdict verdict = check(new Armory(category, startsIn, declared));

        assertThat(verdict.games()).isZero();
        assertThat(verdict.findings()).hasSize(1);
        assertThat(verdict.describe()).contains("needle", words);
    }

    @Test
    void anOrdinaryWeaponNeedsNoTextOfItsOwn() {
        Verdict verdict = check(new Armory("weapon-poison", "deck", true));

        assertThat(verdict.findings()).as(verdict.describe()).isEmpty();
    }
}
