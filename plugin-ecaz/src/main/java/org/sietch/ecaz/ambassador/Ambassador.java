package org.sietch.ecaz.ambassador;

import java.util.Locale;
import org.sietch.kernel.Named;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.prompt.Option;

/** The eleven tokens. Each shows the faction whose id is its own, and has the rule of its effect. */
public enum Ambassador implements Named {
    ECAZ("Ecaz", "Ec", "ECAZ-22"),
    ATREIDES("Atreides", "At", "ECAZ-19"),
    BENE_GESSERIT("Bene Gesserit", "BG", "ECAZ-20"),
    CHOAM("CHOAM", "CH", "ECAZ-21"),
    EMPEROR("Emperor", "Em", "ECAZ-24"),
    FREMEN("Fremen", "Fr", "ECAZ-25"),
    GUILD("Guild", "Gu", "ECAZ-29"),
    HARKONNEN("Harkonnen", "Ha", "ECAZ-26"),
    IXIANS("Ixian", "Ix", "ECAZ-27"),
    RICHESE("Richese", "Ri", "AMB-1"),
    TLEILAXU("Tleilaxu", "Tl", "ECAZ-30");

    public static final String TYPE = "ambassador";

    private final String id = Option.ofConstant(this).id();
    final String title;
    final String symbol;
    final String rule;

    Ambassador(String faction, String symbol, String rule) {
        title = faction + " Ambassador";
        this.symbol = symbol;
        this.rule = rule;
    }

    public static Ambassador of(Piece piece) {
        return valueOf(piece.id().toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    public Piece piece() {
        return new Piece(TYPE, id());
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Text text() {
        return piece().text();
    }

    /** Its name and what it does. */
    Text about() {
        return Text.of("ambassador.about", this, Text.of("ambassador.does." + id()), Text.ref("rule", rule));
    }
}
