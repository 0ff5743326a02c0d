package org.sietch.richese.nofield;

import org.sietch.api.board.Location;
import org.sietch.api.forces.Forces;
import org.sietch.api.shipping.Shipment;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Named;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.richese.Richese;

/** The terms on which Richese lends its ally a token. Only the two of them know them (NOFIELD-55). */
public record Proposal(Seat ally, Piece token, Location to, Payer payer, int price) implements Named {
    public static final Fact<Proposal> OPEN = Fact.of("no-field-offer", Proposal.class, Lifetime.PHASE);

    /** Who pays. Both means one spice each. */
    public enum Payer {
        RICHESE,
        ALLY,
        BOTH
    }

    public int richeseShare() {
        return switch (payer) {
            case RICHESE -> price;
            case ALLY -> 0;
            case BOTH -> price / 2;
        };
    }

    public int allyShare() {
        return price - richeseShare();
    }

    Shipment shipment() {
        return OwnNoField.shipment(ally, to);
    }

    int forces(Table table) {
        return Math.min(Tokens.value(token), Forces.inReserve(table, ally));
    }

    Audience parties() {
        return Audience.of(Richese.SEAT, ally);
    }

    @Override
    public String id() {
        return token.id() + "/" + to.id() + "/" + richeseShare() + "+" + allyShare();
    }

    @Override
    public Text text() {
        return Text.of("allied.terms", token, to, richeseShare(), ally, allyShare());
    }
}
