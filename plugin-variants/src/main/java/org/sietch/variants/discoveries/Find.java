package org.sietch.variants.discoveries;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.kernel.Named;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.prompt.Option;

/** The eight Discovery tokens (DISC-1). */
public enum Find implements Named {
    JACURUTU_SIETCH("Jacurutu Sietch", Pile.HIEREG, "DISC-17"),
    CISTERN("Cistern", Pile.HIEREG, "DISC-18"),
    ECOLOGICAL_TESTING_STATION("Ecological Testing Station", Pile.HIEREG, "DISC-19"),
    SHRINE("Shrine", Pile.HIEREG, "DISC-20"),
    ORGIZ_PROCESSING_STATION("Orgiz Processing Station", Pile.SMUGGLER, "DISC-21"),
    TREACHERY_CARD_STASH("Treachery Card Stash", Pile.SMUGGLER, "DISC-9"),
    SPICE_STASH("Spice Stash", Pile.SMUGGLER, "DISC-8"),
    ORNITHOPTER_TOKEN("Ornithopter token", Pile.SMUGGLER, "DISC-10");

    public static final String TYPE = "discovery";

    /** A pile of tokens, and the faction that knows their faces on the map (DISC-6). */
    public enum Pile {
        @JsonProperty("hiereg")
        HIEREG("hiereg", "fremen"),
        @JsonProperty("smuggler")
        SMUGGLER("smuggler", "guild");

        final String id;
        private final String hiding;
        private final String knower;

        Pile(String id, String knower) {
            this.id = id;
            hiding = id + "-token";
            this.knower = knower;
        }

        public Place stock() {
            return new Place(id + "-tokens", "");
        }

        /** The kind of place, keyed by location, in which one lies face down. */
        String hiding() {
            return hiding;
        }

        public Place at(Location location) {
            return Place.of(hiding(), location);
        }

        boolean isKnownTo(@Nullable Seat viewer) {
            return viewer != null && viewer.id().equals(knower);
        }
    }

    @SuppressWarnings("ImmutableEnumChecker") // a record of one string
    private final Territory territory = new Territory(Option.ofConstant(this).id());

    private final String title;
    final Pile pile;
    final String rule;

    Find(String title, Pile pile, String rule) {
        this.title = title;
        this.pile = pile;
        this.rule = rule;
    }

    static void name(Contents contents) {
        for (Find find : values()) {
            contents.name(find.text(), find.title);
            contents.name(find.territory().text(), find.title);
            contents.name(find.location().text(), find.title);
        }
    }

    static Find of(Piece piece) {
        return valueOf(piece.id().toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    public Piece piece() {
        return new Piece(TYPE, id());
    }

    /** What it is once revealed, if it is a place. */
    public Territory territory() {
        return territory;
    }

    Location location() {
        return Location.whole(territory);
    }

    @Override
    public String id() {
        return territory.id();
    }

    @Override
    public Text text() {
        return piece().text();
    }

    Text does() {
        return Text.of("discovery.does." + id(), Text.ref("rule", rule));
    }
}
