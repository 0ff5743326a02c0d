package org.sietch.host.bundles;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.felix.framework.FrameworkFactory;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.launch.Framework;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.sietch.host.util.SetupException;
import org.sietch.host.util.Watchdog;
import org.sietch.kernel.engine.GameFailure;
import org.sietch.kernel.engine.Manifest;
import org.sietch.kernel.plugin.Plugin;

/** The embedded Felix. It turns a jar into a running bundle, or says in plain words why it cannot. */
final class Container implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Container.class.getName());
    private static final Pattern MISSING_PACKAGE = Pattern.compile("osgi\\.wiring\\.package=([\\w.]+)");
    private static final long STOP_MILLIS = 5000;

    private final Framework framework;
    private final BundleContext context;
    private final Watchdog watchdog;
    private final AtomicLong installs = new AtomicLong();

    Container(Path cache, Watchdog watchdog) {
        this.watchdog = watchdog;
        framework = new FrameworkFactory()
                .newFramework(new HashMap<>(Map.of(
                        Constants.FRAMEWORK_STORAGE,
                        cache.toString(),
                        Constants.FRAMEWORK_STORAGE_CLEAN,
                        Constants.FRAMEWORK_STORAGE_CLEAN_ONFIRSTINIT,
                        Constants.FRAMEWORK_BSNVERSION,
                        Constants.FRAMEWORK_BSNVERSION_MULTIPLE,
                        Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA,
                        String.join(",", SharedPackages.clauses()),
                        "felix.service.urlhandlers",
                        "false",
                        // The host reports each failure itself, once.
                        "felix.log.level",
                        "0",
                        "ds.log.enabled",
                        "false")));
        try {
            framework.start();
            context = framework.getBundleContext();
            try (InputStream scr = declarativeServices().openStream()) {
                context.installBundle("scr", scr).start();
            }
        } catch (BundleException | IOException e) {
            throw new SetupException("The OSGi framework cannot start in " + cache + ": " + e.getMessage(), e);
        }
    }

    /** Each call installs a bundle of its own, so versions live side by side. Throws {@link BadBundle}. */
    LoadedBundle load(Jar jar) {
        try {
            return watchdog.call(() -> start(jar));
        } catch (GameFailure failure) {
            throw new BadBundle("It did not finish starting. " + failure.getMessage());
        }
    }

    void unload(LoadedBundle loaded) {
        try {
            watchdog.call(() -> uninstall(loaded.bundle));
        } catch (GameFailure failure) {
            LOG.warning(loaded.name() + " did not stop. " + failure.getMessage());
        }
    }

    private LoadedBundle start(Jar jar) {
        Bundle bundle = install(jar);
        try {
            requirePluginShape(bundle);
            activate(bundle);
            return new LoadedBundle(jar, bundle, describe(bundle, plugin(bundle)));
        } catch (RuntimeException | Error e) {
            uninstall(bundle);
            throw BadBundle.of(e);
        }
    }

    private Bundle install(Jar jar) {
        try {
            return context.installBundle("jar-" + installs.incrementAndGet(), new ByteArrayInputStream(jar.bytes()));
        } catch (BundleException e) {
            if (root(e) instanceof IOException)
                throw new BadBundle("It is not a complete jar. It may be half copied or damaged.");
            throw new BadBundle("Its manifest is not valid: " + root(e).getMessage());
        }
    }

    private static void requirePluginShape(Bundle bundle) {
        if (bundle.getSymbolicName() == null)
            throw new BadBundle("It is a plain jar, not a bundle: its manifest has no Bundle-SymbolicName.");
        // A bundle that wired to another's package would break when that one is replaced.
        if (bundle.getHeaders().get(Constants.EXPORT_PACKAGE) != null)
            throw new BadBundle("It exports packages, as a library does. A Sietch bundle exports none.");
    }

    private static void activate(Bundle bundle) {
        try {
            bundle.start();
        } catch (BundleException e) {
            if (e.getType() != BundleException.RESOLVE_ERROR) throw new BadBundle("Its activator threw " + root(e));
            Matcher missing = MISSING_PACKAGE.matcher(String.valueOf(e.getMessage()));
            if (!missing.find()) throw new BadBundle("It needs something that this server lacks: " + e.getMessage());
            throw BadBundle.lacking(missing.group(1), String.valueOf(e.getMessage()));
        }
    }

    private Plugin plugin(Bundle bundle) {
        List<ServiceReference<?>> services = Stream.ofNullable(bundle.getRegisteredServices())
                .flatMap(Arrays::stream)
                .filter(service -> List.of((String[]) service.getProperty(Constants.OBJECTCLASS))
                        .contains(Plugin.class.getName()))
                .toList();
        if (services.size() == 1 && context.getService(services.get(0)) instanceof Plugin plugin) return plugin;
        throw new BadBundle(componentFailure(bundle)
                .map(failure -> "Its component failed to start: " + failure)
                .orElse("It is not a Sietch bundle: it must provide one working " + Plugin.class.getName()
                        + " service, and registers " + services.size() + "."));
    }

    /** A component whose constructor throws leaves its bundle active, and the reason only here. */
    private Optional<String> componentFailure(Bundle bundle) {
        ServiceComponentRuntime runtime =
                context.getService(context.getServiceReference(ServiceComponentRuntime.class));
        return runtime.getComponentDescriptionDTOs(bundle).stream()
                .flatMap(component -> runtime.getComponentConfigurationDTOs(component).stream())
                .flatMap(configuration -> Stream.ofNullable(configuration.failure))
                .flatMap(String::lines)
                .filter(line -> !line.isBlank() && !line.startsWith("\t"))
                .reduce((outer, cause) -> cause)
                .map(line -> line.replaceFirst("^Caused by: ", ""));
    }

    private static Manifest describe(Bundle bundle, Plugin plugin) {
        Manifest manifest = new Manifest(plugin);
        if (!bundle.getSymbolicName().equals(manifest.name())) {
            throw new BadBundle("Its plugin is called " + manifest.name() + ", but its Bundle-SymbolicName is "
                    + bundle.getSymbolicName() + ".");
        }
        return manifest;
    }

    private static boolean uninstall(Bundle bundle) {
        try {
            bundle.uninstall();
            return true;
        } catch (BundleException | IllegalStateException e) {
            LOG.warning("Cannot uninstall " + bundle.getSymbolicName() + ": " + e.getMessage());
            return false;
        }
    }

    private static URL declarativeServices() throws IOException {
        URL activator = Container.class.getResource("/org/apache/felix/scr/impl/Activator.class");
        if (activator != null && activator.openConnection() instanceof JarURLConnection jar) return jar.getJarFileURL();
        throw new IOException("the jar of Apache Felix SCR is not on the class path");
    }

    private static Throwable root(Throwable thrown) {
        return thrown.getCause() == null ? thrown : root(thrown.getCause());
    }

    @Override
    public void close() {
        try {
            framework.stop();
            framework.waitForStop(STOP_MILLIS);
        } catch (BundleException e) {
            LOG.warning("The OSGi framework did not stop: " + e.getMessage());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
