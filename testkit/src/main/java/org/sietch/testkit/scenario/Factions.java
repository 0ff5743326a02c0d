package org.sietch.testkit.scenario;

/** The ids of the published factions, for scenarios to import. */
public final class Factions {
    public static final String ATREIDES = "atreides";
    public static final String HARKONNEN = "harkonnen";
    public static final String FREMEN = "fremen";
    public static final String EMPEROR = "emperor";
    public static final String GUILD = "guild";
    public static final String SISTERS = "bene-gesserit";
    public static final String RICHESE = "richese";
    public static final String CHOAM = "choam";
    public static final String IXIANS = "ixians";
    public static final String TLEILAXU = "tleilaxu";
    public static final String ECAZ = "ecaz";
    public static final String MORITANI = "moritani";

    private Factions() {}
}
