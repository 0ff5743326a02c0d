package org.sietch.classic;

import org.sietch.classic.board.PrintedBoard;
import org.sietch.classic.card.FamilyAtomics;
import org.sietch.classic.card.Ghola;
import org.sietch.classic.card.Hajr;
import org.sietch.classic.card.KaramaCard;
import org.sietch.classic.card.KaramaDiscount;
import org.sietch.classic.card.WeatherControl;
import org.sietch.classic.card.truthtrance.Truthtrance;
import org.sietch.classic.diplomacy.Deals;
import org.sietch.classic.diplomacy.Nexus;
import org.sietch.classic.diplomacy.Pledges;
import org.sietch.classic.phase.BlowPhase;
import org.sietch.classic.phase.CharityPhase;
import org.sietch.classic.phase.CollectionPhase;
import org.sietch.classic.phase.MentatPhase;
import org.sietch.classic.phase.RevivalPhase;
import org.sietch.classic.phase.SetupPhase;
import org.sietch.classic.phase.StormPhase;
import org.sietch.classic.phase.battle.BattlePhase;
import org.sietch.classic.phase.bidding.BiddingPhase;
import org.sietch.classic.phase.shipment.ShipmentPhase;
import org.sietch.classic.pieces.Deck;
import org.sietch.classic.pieces.ForceKeeper;
import org.sietch.classic.pieces.HirelingKeeper;
import org.sietch.classic.pieces.LeaderKeeper;
import org.sietch.classic.pieces.Treasury;
import org.sietch.classic.view.Catalog;
import org.sietch.classic.view.Scenes;
import org.sietch.classic.view.TableView;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.plugin.Contents;

/** Everything that is in play whichever factions are seated. */
final class BaseGame {
    private BaseGame() {}

    static Feature load(Contents contents, PrintedBoard board) {
        Feature pieces = Feature.of(
                board, new Treasury(), new Deck(), new ForceKeeper(), new LeaderKeeper(), new HirelingKeeper());
        Feature phases = Feature.of(
                new SetupPhase(board.circles(), board.stormStart()),
                new StormPhase(),
                BlowPhase.load(contents),
                new CharityPhase(),
                new BiddingPhase(),
                new RevivalPhase(),
                new ShipmentPhase(),
                new BattlePhase(),
                new CollectionPhase(),
                new MentatPhase());
        Feature diplomacy = Feature.of(new Nexus(), new Pledges(), new Deals());
        Feature cards = Feature.of(
                new KaramaCard(),
                new KaramaDiscount(),
                new Truthtrance(),
                new WeatherControl(),
                new FamilyAtomics(board.shelteredByShieldWall()),
                new Hajr(),
                new Ghola());
        return Feature.of(pieces, phases, diplomacy, cards, new TableView(), new Scenes(), Catalog.load(contents));
    }
}
