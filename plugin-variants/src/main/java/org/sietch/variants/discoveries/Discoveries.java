package org.sietch.variants.discoveries;

import org.sietch.kernel.plugin.Contents;
/** The module {@code discoveries}. */
public final class Discoveries {
private Discoveries() {}

public static void describe(Contents contents) {
contents.reference("discoveries", "rules/discoveries.md");
}
}
