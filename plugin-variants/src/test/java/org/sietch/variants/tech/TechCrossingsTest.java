package org.sietch.variants.tech;

import static org.sietch.testkit.scenario.Factions.ECAZ;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.IXIANS;
import static org.sietch.testkit.scenario.Factions.MORITANI;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Territory;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.turn.Phases;
import org.sietch.ecaz.ambassador.Ambassador;
import org.sietch.ecaz.ambassador.Ambassadors;
import org.sietch.kernel.custody.Piece;
import org.sietch.moritani.terror.Face;
import org.sietch.moritani.terror.Terror;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

/** Forces that Ambassadors and Terror tokens bring trigger no Tech Token. */
class TechCrossingsTest {
    private static final Territory CARTHAG = new Territory("carthag");

    @Test
    @Covers({"TECH-8", "ECM-C31"})
    void aSneakAttackDoesNotTriggerHeighliners() {
        var game = enterCarthag(TechGames.TECH
                        .basic(EMPEROR, MORITANI, IXIANS)
                        .arrange(it -> it.move(Face.SNEAK_ATTACK.piece(), Terror.SUPPLY, Terror.lair(CARTHAG))))
                .as(MORITANI)
                .sends("reveal-terror")
                .as(MORITANI)
                .sends("sneak-attack", "forces", 4);
        game.expect(MORITANI).forces(4, "carthag");

        game.fork().finishPhase().expect(IXIANS).spice(10);
        game.as(EMPEROR)
                .passes()
                .as(MORITANI)
                .ships(1, "arrakeen")
                .finishPhase()
                .expect(IXIANS)
                .spice(11);
    }

    /** No entry happens in Revival, except by the forces that a High Tleilax sends. */
    @Test
    @Covers("TECH-5")
    void theTleilaxuAmbassadorDoesNotTriggerAxlotlTanks() {
        var game = TechGames.TECH
                .withModule(Homeworld.MODULE)
                .basic(TLEILAXU, ECAZ, EMPEROR)
                .arrange(TechGames.holds(EMPEROR, Token.AXLOTL_TANKS))
                .arrange(it -> {
                    Piece token = Ambassador.BENE_GESSERIT.piece();
                    Piece copied = Ambassador.TLEILAXU.piece();
                    for (Piece piece : List.of(token, copied)) {
                        if (it.pieces(Ambassadors.SUPPLY).contains(piece))
                            it.move(piece, Ambassadors.SUPPLY, Ambassadors.POOL);
                    }
                    it.move(token, Ambassadors.POOL, Ambassadors.post(CARTHAG));
                })
                .tanks(TLEILAXU, 2)
                .tanks(ECAZ, 5)
                .at(Phases.REVIVAL);
        game.as(TLEILAXU)
                .passes()
                .as(TLEILAXU)
                .sends("revive-forces", "forces", 2)
                .as(TLEILAXU)
                .sends("send-revived", "to", "carthag", "forces", 2)
                .as(ECAZ)
                .sends("trigger-ambassador", "copied", TLEILAXU)
                .as(ECAZ)
                .sends("ambassador-revive", "forces", 4)
                .expect(ECAZ)
                .tanks(1);

        game.fork().finishPhase().expect(EMPEROR).spice(10);
        game.as(ECAZ)
                .sends("revive-forces", "forces", 1)
                .finishPhase()
                .expect(EMPEROR)
                .spice(11);
    }

    private static Play enterCarthag(Scenario scenario) {
        return scenario.forces(EMPEROR, 1, "arsunt:11")
                .at(Phases.SHIPMENT)
                .as(EMPEROR)
                .moves(1, "arsunt", "carthag");
    }
}
