package org.sietch.moritani.terror;

import java.util.Locale;
import org.sietch.kernel.Named;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.prompt.Option;

/** The six Terror tokens, each with the rule of its effect. */
public enum Face implements Named {
    ASSASSINATION("Assassination", "As", "MOR-10"),
    ATOMICS("Atomics", "At", "MOR-12"),
    EXTORTION("Extortion", "Ex", "MOR-16"),
    ROBBERY("Robbery", "Ro", "MOR-18"),
    SABOTAGE("Sabotage", "Sa", "MOR-20"),
    SNEAK_ATTACK("Sneak Attack", "Sn", "MOR-22");

    public static final String TYPE = "terror";

    private final String id = Option.ofConstant(this).id();
    final String title;
    final String symbol;
    final String rule;

    Face(String title, String symbol, String rule) {
        this.title = title;
        this.symbol = symbol;
        this.rule = rule;
    }

    public static Face of(Piece piece) {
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
        return Text.of("terror.about", this, Text.of("terror.does." + id()), Text.ref("rule", rule));
    }
}
