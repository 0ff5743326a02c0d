package org.sietch.acceptance.container;

import static org.ops4j.pax.exam.CoreOptions.bundle;
import static org.ops4j.pax.exam.CoreOptions.junitBundles;
import static org.ops4j.pax.exam.CoreOptions.systemPackages;
import static org.ops4j.pax.exam.CoreOptions.systemProperty;

import java.util.List;
import org.ops4j.pax.exam.CoreOptions;
import org.ops4j.pax.exam.Option;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.InvalidSyntaxException;
import org.sietch.acceptance.Distribution;
import org.sietch.host.bundles.Profiles;
import org.sietch.host.bundles.SharedPackages;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.plugin.Plugin;

/** A bare Felix with no host around it, as a test's probe sees it. */
record Felix(BundleContext context) {
    static Option[] options() {
        return CoreOptions.options(
                systemPackages(SharedPackages.clauses().toArray(String[]::new)),
                // These two are for the probe, which stands in for the host.
                systemPackages(Library.class.getPackageName(), Profiles.class.getPackageName()),
                bundle(Distribution.library("org.apache.felix.scr").toUri().toString()),
                junitBundles(),
                systemProperty("org.ops4j.pax.logging.DefaultServiceLog.level").value("WARN"));
    }

    Bundle start(String name) throws BundleException {
        Bundle bundle = context.installBundle(Distribution.bundle(name).toUri().toString());
        bundle.start();
        return bundle;
    }

    List<Plugin> plugins() throws InvalidSyntaxException {
        return context.getServiceReferences(Plugin.class, null).stream()
                .map(context::getService)
                .toList();
    }

    Library library() throws InvalidSyntaxException {
        return Library.of(plugins().toArray(Plugin[]::new));
    }

    List<Profiles.Listing> profiles() throws InvalidSyntaxException {
        return Profiles.knownFrom(Distribution.HOME.resolve("profiles")).list(library());
    }

    Profiles.Listing profile(String id) throws InvalidSyntaxException {
        return profiles().stream()
                .filter(profile -> profile.id().equals(id))
                .findFirst()
                .orElseThrow();
    }
}
