package org.sietch.api.spice;

/** What spice is spent on. */
public record Purpose(String id) {
    public static final Purpose CARD = new Purpose("card");
    public static final Purpose SHIPMENT = new Purpose("shipment");
    public static final Purpose SUPPORT = new Purpose("support");

    /** Anything that no commitment was made for. */
    public static final Purpose OTHER = new Purpose("other");
}
