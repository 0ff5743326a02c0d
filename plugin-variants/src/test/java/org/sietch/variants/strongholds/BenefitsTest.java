package org.sietch.variants.strongholds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.IXIANS;
import static org.sietch.testkit.scenario.Factions.RICHESE;
import static org.sietch.variants.Tables.IXIAN_CARDS;
import static org.sietch.variants.Tables.SKILLS;
import static org.sietch.variants.Tables.anchored;
import static org.sietch.variants.Tables.behind;
import static org.sietch.variants.Tables.finish;
import static org.sietch.variants.Tables.plan;
import static org.sietch.variants.Tables.skilled;
import static org.sietch.variants.Tables.until;
import static org.sietch.variants.Tables.won;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.sietch.api.content.Card;
import org.sietch.api.turn.Phases;
import org.sietch.classic.ClassicPlugin;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.engine.Library;
import org.sietch.richese.trade.Cache;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.testkit.scenario.Scenarios;
import org.sietch.variants.VariantsPlugin;
import org.sietch.variants.skills.Skill;

class BenefitsTest {
    static final Scenarios CARDS = SKILLS.withModule(StrongholdCards.MODULE).withModule(IXIAN_CARDS);
    private static final String MOBILE = "hidden-mobile-stronghold";

    @Test
    @Covers("HOLD-1")
    void theCardsAreForAdvancedGamesAndNoKaramaStopsThem() {
        Library library = Library.of(new ClassicPlugin(), new VariantsPlugin());
        assertThat(library.needs(StrongholdCards.MODULE).advanced()).isTrue();
        var game = duel(StrongholdCard.SIETCH_TABR).hand(EMPEROR, "karama").fight();
        assertThat(finish(plan(plan(game, GUILD, 0, "staban-tuek"), EMPEROR, 1, "bashar", "spice", 0)))
                .doesNotContain("cancel");
        game.expect(GUILD).spice(11);
    }

    @Test
    @Covers({"CHOAM-C28", "HOLD-5", "HOLD-10"})
    void sietchTabrPaysAWinnerTheOpposingDial() {
        var game = plan(
                duel(StrongholdCard.SIETCH_TABR).traitors(GUILD, "caid").fight(), EMPEROR, 3.5, "caid", "spice", 3);
        var byTraitor = plan(game.fork(), GUILD, 0, "guild-rep").as(GUILD).sends("call-traitor");
        finish(byTraitor);
        byTraitor.expect(GUILD).spice(10 + 3 + 3);
        var lost = plan(game.fork(), GUILD, 0, "guild-rep");
        finish(lost);
        lost.expect(GUILD).spice(10);
        finish(plan(game, GUILD, 2, "staban-tuek", "spice", 0));
        game.expect(GUILD).spice(13);
    }

    @Test
    @Covers({"CHOAM-C28", "HOLD-5"})
    void aCardHelpsNeitherElsewhereNorAnAlly() {
        for (var game : List.of(
                fighting("tueks-sietch")
                        .arrange(holds(GUILD, StrongholdCard.SIETCH_TABR))
                        .fight(),
                fighting("sietch-tabr")
                        .allied(GUILD, FREMEN)
                        .arrange(holds(FREMEN, StrongholdCard.SIETCH_TABR))
                        .fight())) {
            won(plan(plan(game, GUILD, 0, "staban-tuek"), EMPEROR, 2, "bashar", "spice", 0), GUILD, 5, 4)
                    .expect(GUILD)
                    .spice(10);
            game.expect(FREMEN).spice(10);
        }
    }

    @Test
    @Covers("HOLD-6")
    void arrakeenPaysForSupportOnly() {
        var game = duel(StrongholdCard.ARRAKEEN)
                .spice(GUILD, 1)
                .arrange(skilled("master-bewt", Skill.SPICE_BANKER))
                .fight();
        plan(behind(game, GUILD), EMPEROR, 0, "bashar");
        assertThat(game.as(GUILD).draft("battle-plan", "leader", "guild-rep", "dial", 0))
                .contains("The bank pays the first 2");
        game.as(GUILD).isRefused("battle-plan", "leader", "guild-rep", "dial", 4, "spice", 4);
        game.as(GUILD).isRefused("battle-plan", "leader", "master-bewt", "dial", 0, "boost", 2);
        won(plan(game.fork(), GUILD, 3, "guild-rep", "spice", 3), GUILD, 4, 2)
                .expect(GUILD)
                .spice(0);
        won(plan(game, GUILD, 1, "staban-tuek", "spice", 1), GUILD, 6, 2)
                .expect(GUILD)
                .spice(1);
    }

    @Test
    @Covers({"CHOAM-C29", "HOLD-7"})
    void carthagTurnsADefenseIntoASnooper() {
        var game = duel(StrongholdCard.CARTHAG)
                .hand(GUILD, "shield", "crysknife", "gom-jabbar", "kulon")
                .hand(EMPEROR, "chaumas")
                .fight();
        plan(game, EMPEROR, 0, "bashar", "weapon", "chaumas");
        fights(game, "weapon", "crysknife", "defense", "shield").expect(GUILD).dead();
        fights(game, "weapon", "gom-jabbar", "defense", "shield").expect(GUILD).dead("master-bewt");
        fights(game, "defense", "kulon").expect(GUILD).dead("master-bewt");
        fights(game).expect(GUILD).dead("master-bewt");
    }

    @Test
    @Covers("HOLD-8")
    void carthagsProtectionIsNoRealSnooper() {
        var game = duel(StrongholdCard.CARTHAG)
                .arrange(skilled("master-bewt", Skill.KILLER_MEDIC))
                .hand(GUILD, "shield", "poison-tooth")
                .hand(EMPEROR, "chaumas", "lasgun")
                .fight();
        behind(game, GUILD);
        var poisoned = plan(game.fork(), EMPEROR, 0, "bashar", "weapon", "chaumas");
        won(fights(poisoned, "defense", "shield"), GUILD, 3, 2);
        fights(poisoned, "weapon", "poison-tooth", "defense", "shield")
                .expect(GUILD)
                .dead("master-bewt");
        fights(plan(game, EMPEROR, 0, "bashar", "weapon", "lasgun"), "defense", "shield")
                .expect(EMPEROR)
                .dead("bashar")
                .tanks(4);

        var tooth = duel(StrongholdCard.CARTHAG)
                .hand(GUILD, "shield")
                .hand(EMPEROR, "poison-tooth")
                .fight();
        plan(plan(tooth, GUILD, 0, "master-bewt", "defense", "shield"), EMPEROR, 0, "bashar", "weapon", "poison-tooth");
        finish(tooth.as(EMPEROR).sends("use-weapon"));
        tooth.expect(GUILD).dead("master-bewt");
    }

    @Test
    @Covers({"CHOAM-C30", "FIELD-C14", "HOLD-9"})
    void habbanyaWinsEveryTie() {
        var game = CARDS.advanced(RICHESE, EMPEROR)
                .arrange(holds(EMPEROR, StrongholdCard.HABBANYA_SIETCH))
                .forces(RICHESE, 4, "habbanya-sietch")
                .forces(EMPEROR, 4, "habbanya-sietch")
                .hand(RICHESE, "stone-burner")
                .fight();
        var burnt = plan(plan(game.fork(), RICHESE, 0, "ein-calimar", "weapon", "stone-burner"), EMPEROR, 0, "caid");
        won(until(burnt, RICHESE, "spare-leaders").as(RICHESE).sends("spare-leaders"), EMPEROR, 4, 4);
        won(
                plan(plan(game, RICHESE, 2, "ein-calimar", "spice", 2), EMPEROR, 1, "hasimir-fenring", "spice", 1),
                EMPEROR,
                7,
                7);

        var sapho = CARDS.advanced(EMPEROR, RICHESE)
                .arrange(holds(EMPEROR, StrongholdCard.HABBANYA_SIETCH))
                .forces(RICHESE, 4, "habbanya-sietch")
                .forces(EMPEROR, 4, "habbanya-sietch")
                .hand(RICHESE, "juice-of-sapho")
                .arrange(it -> it.set(Cache.CIRCULATING, List.of(Card.piece("juice-of-sapho"))))
                .at(Phases.BATTLE);
        until(sapho, EMPEROR, "choose-battle").as(EMPEROR).sends("choose-battle");
        until(sapho, RICHESE, "sapho-aggressor").as(RICHESE).sends("sapho-aggressor");
        won(
                plan(plan(sapho, RICHESE, 3, "ein-calimar", "spice", 3), EMPEROR, 2, "hasimir-fenring", "spice", 2),
                EMPEROR,
                8,
                8);
    }

    @Test
    @Covers({"CHOAM-C31", "HOLD-11"})
    void tueksSietchPaysForItsHoldersWorthlessCards() {
        var game = duel(StrongholdCard.TUEKS_SIETCH)
                .arrange(skilled("esmar-tuek", Skill.WARMASTER))
                .traitors(GUILD, "hasimir-fenring")
                .traitors(EMPEROR, "esmar-tuek")
                .hand(GUILD, "baliset", "kulon")
                .hand(EMPEROR, "jubba-cloak")
                .fight();
        plan(behind(game, GUILD), GUILD, 0, "esmar-tuek", "weapon", "baliset", "defense", "kulon");
        plan(game, EMPEROR, 1, "hasimir-fenring", "weapon", "jubba-cloak", "spice", 0);
        won(game.fork(), EMPEROR, 7, 6).expect(GUILD).spice(14);
        finish(game.as(GUILD).sends("call-traitor").as(EMPEROR).sends("call-traitor"));
        game.expect(GUILD).spice(10);
    }

    @Test
    @Covers("HOLD-12")
    void theMobileStrongholdBorrowsFromOneThatItsHolderControls() {
        Supplier<Scenario> inside = () -> CARDS.advanced(GUILD, EMPEROR, IXIANS)
                .arrange(anchored("red-chasm:7"))
                .arrange(holds(EMPEROR, StrongholdCard.HIDDEN_MOBILE_STRONGHOLD))
                .arrange(holds(GUILD, StrongholdCard.HABBANYA_SIETCH))
                .arrange(holds(EMPEROR, StrongholdCard.CARTHAG))
                .forces(GUILD, 1, MOBILE)
                .forces(EMPEROR, 1, MOBILE);
        var game = inside.get()
                .forces(EMPEROR, 1, "habbanya-sietch")
                .forces(EMPEROR, 1, "arrakeen")
                .fight();
        assertThat(game.as(EMPEROR).options("borrow-stronghold", "benefit"))
                .containsExactly("arrakeen", "habbanya-sietch");
        game.as(EMPEROR).sends("borrow-stronghold", "benefit", "habbanya-sietch");
        won(plan(plan(game, GUILD, 0, "master-bewt"), EMPEROR, 0, "caid"), EMPEROR, 3, 3);
        won(plan(plan(inside.get().fight(), GUILD, 0, "master-bewt"), EMPEROR, 0, "caid"), GUILD, 3, 3);
    }

    /** How the battle ends if Master Bewt leads these cards. */
    private static Play fights(Play start, Object... cards) {
        var game = plan(start.fork(), GUILD, 0, "master-bewt", cards);
        finish(game);
        return game;
    }

    private static Scenario duel(StrongholdCard card) {
        return fighting(card.id()).arrange(holds(GUILD, card));
    }

    private static Scenario fighting(String where) {
        return CARDS.advanced(EMPEROR, GUILD, FREMEN).forces(GUILD, 6, where).forces(EMPEROR, 4, where);
    }

    static Consumer<Game> holds(String faction, StrongholdCard card) {
        return game -> game.set(StrongholdCard.HOLDER.about(card), new Seat(faction));
    }
}
