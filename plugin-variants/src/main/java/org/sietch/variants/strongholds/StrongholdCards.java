package org.sietch.variants.strongholds;

import org.sietch.kernel.plugin.Contents;
/** The module {@code stronghold-cards}. */
public final class StrongholdCards {
private StrongholdCards() {}

public static void describe(Contents contents) {
contents.reference("stronghold-cards", "rules/stronghold-cards.md");
}
}
