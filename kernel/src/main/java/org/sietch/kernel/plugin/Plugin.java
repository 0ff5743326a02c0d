package org.sietch.kernel.plugin;

/** The one service that a bundle registers. */
public interface Plugin {
    /** The bundle's symbolic name, by which profiles ask for it. */
    String name();

    /** Called once for each loaded version of the bundle. */
    void describe(Contents contents);
}
