package org.sietch.homeworlds.revival;

import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
/** What Homeworlds change in revival. */
public final class WorldRevival implements Feature {
    @Override
    public void declare(Rules rules) {}
}
