package org.sietch.host.bundles;

import org.osgi.framework.Bundle;
import org.osgi.framework.Version;
import org.sietch.kernel.engine.Manifest;

/** One jar that is running in the framework. */
public final class LoadedBundle {
    private final Jar jar;
    final Bundle bundle;
    final Manifest manifest;
    final Version version;

    LoadedBundle(Jar jar, Bundle bundle, Manifest manifest) {
        this.jar = jar;
        this.bundle = bundle;
        this.manifest = manifest;
        version = bundle.getVersion();
    }

    public String name() {
        return manifest.name();
    }

    public String version() {
        return version.toString();
    }

    public Jar jar() {
        return jar;
    }
}
