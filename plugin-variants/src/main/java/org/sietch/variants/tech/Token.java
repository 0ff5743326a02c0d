package org.sietch.variants.tech;

import java.util.List;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Few;
import org.sietch.kernel.Named;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.prompt.Option;

/** A Tech Token. */
enum Token implements Named {
    AXLOTL_TANKS("tleilaxu", Phases.REVIVAL, "tleilaxu"),
    HEIGHLINERS("ixians", Phases.SHIPMENT, "guild"),
    SPICE_PRODUCTION("fremen", Phases.CHARITY, "bene-gesserit");

    private final String id = Option.ofConstant(this).id();
    private final String inventor;
    private final String phase;
    private final String exempt;

    Token(String inventor, String phase, String exempt) {
        this.inventor = inventor;
        this.phase = phase;
        this.exempt = exempt;
    }

    static Place heldBy(Seat seat) {
        return Place.of(TechTokens.UNDEALT.kind(), seat);
    }

    static List<Token> of(Table table, Seat seat) {
        List<Piece> held = table.pieces(heldBy(seat));
        return Few.of(values()).filter(token -> held.contains(token.piece()));
    }

    /** The faction that starts with it. */
    Seat inventor() {
        return new Seat(inventor);
    }

    /** Whether it is triggered if this seat does now what it pays for. */
    boolean triggeredBy(Table table, Seat seat) {
        return table.phase().equals(phase) && !seat.id().equals(exempt);
    }

    Piece piece() {
        return new Piece("tech-token", id());
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Text text() {
        return piece().text();
    }
}
