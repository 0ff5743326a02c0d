package org.sietch.api.spice;

/** What spice is spent on. */
public record Purpose(String id) {
    /** A treachery card. */
    public static final Purpose CARD = new Purpose("card");

    /** A shipment. */
    public static final Purpose SHIPMENT = new Purpose("shipment");

    /** Support in a battle. */
    public static final Purpose SUPPORT = new Purpose("support");

    /** A revival of forces or of a leader. */
    public static final Purpose REVIVAL = new Purpose("revival");

    /** It waits in front of the payee's shield. */
    public static final Purpose BRIBE = new Purpose("bribe");

    /** Anything that no commitment was made for. */
    public static final Purpose OTHER = new Purpose("other");
}
