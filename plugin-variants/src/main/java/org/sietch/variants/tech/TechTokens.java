package org.sietch.variants.tech;

import org.sietch.kernel.plugin.Contents;
/** The module {@code tech-tokens}. */
public final class TechTokens {
private TechTokens() {}

public static void describe(Contents contents) {
contents.reference("tech-tokens", "rules/tech-tokens.md");
}
}
