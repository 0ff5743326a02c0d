package org.sietch.toy;

import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;

public final class ThrowingActivator implements BundleActivator {
    @Override
    public void start(BundleContext context) {
        throw new IllegalStateException("broken activator");
    }

    @Override
    public void stop(BundleContext context) {}
}
