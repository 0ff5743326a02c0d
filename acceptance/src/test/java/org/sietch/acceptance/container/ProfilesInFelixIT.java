package org.sietch.acceptance.container;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.ops4j.pax.exam.CoreOptions.bundle;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.ops4j.pax.exam.Configuration;
import org.ops4j.pax.exam.Option;
import org.ops4j.pax.exam.junit.PaxExam;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.InvalidSyntaxException;
import org.sietch.acceptance.Distribution;
import org.sietch.host.bundles.Profiles;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Match;
import org.sietch.kernel.plugin.Plugin;

/** The shipped bundles in a bare Felix, with no host around them. Pax Exam gives each test a framework of its own. */
@RunWith(PaxExam.class)
public class ProfilesInFelixIT {
    @Inject
    BundleContext context;

    @Configuration
    public Option[] framework() {
        return Felix.options();
    }

    @Test
    public void profilesComeAndGoWithTheirBundles() throws Exception {
        assertEquals(List.of("plugin-classic"), profile("classic").missing());

        Bundle classic = start("plugin-classic");
        assertTrue(profile("classic").available());
        assertEquals(List.of("plugin-richese"), profile("richese").missing());

        Bundle richese = start("plugin-richese");
        assertTrue(profile("richese").available());

        richese.stop();
        assertFalse(profile("richese").available());
        assertTrue(profile("classic").available());

        richese.start();
        assertTrue(profile("richese").available());

        classic.uninstall();
        assertEquals(Bundle.ACTIVE, richese.getState());
        assertEquals(List.of("plugin-classic"), profile("richese").missing());
    }

    @Test
    public void aNewBundleAddsChoicesToOpenAndChangesNoOtherProfile() throws Exception {
        start("plugin-classic");
        Profiles.Listing classic = profile("classic");
        List<String> open = new ArrayList<>(factions("open"));

        start("plugin-richese");

        assertEquals(classic, profile("classic"));
        open.add("richese");
        assertEquals(open, factions("open"));
    }

    @Test
    public void eachBundleStartsAloneWithOnePluginAndExportsNothing() throws Exception {
        for (Path jar : Distribution.jars("plugins")) {
            Bundle bundle = context.installBundle(jar.toUri().toString());
            bundle.start();

            assertEquals(
                    List.of(bundle.getSymbolicName()),
                    new Felix(context).plugins().stream().map(Plugin::name).toList());
            assertEquals(null, bundle.getHeaders().get(Constants.EXPORT_PACKAGE));

            bundle.uninstall();
        }
    }

    @Test
    public void aProfileOfTwoExpansionsNeedsBothInEitherOrder() throws Exception {
        start("plugin-classic");
        for (List<String> order :
                List.of(List.of("plugin-choam", "plugin-richese"), List.of("plugin-richese", "plugin-choam"))) {
            Bundle first = start(order.get(0));
            assertEquals(List.of(order.get(1)), profile("choam-richese").missing());
            Bundle second = start(order.get(1));
            assertTrue(profile("choam-richese").available());
            first.uninstall();
            second.uninstall();
        }
    }

    @Test
    public void nexusNeedsNeitherFactionsBundle() throws Exception {
        start("plugin-classic");
        start("plugin-nexus");

        assertTrue(profile("nexus").available());
        assertEquals(
                List.of("plugin-choam", "plugin-richese"),
                profile("richese-betrayal").missing());
        assertTrue(opening("nexus", "atreides", "fremen").contains("\"richeseBetrayalPreview\":false"));
    }

    @Test
    public void richeseBetrayalIsPlayableOnceItsLastBundleArrivesInAnyOrder() throws Exception {
        start("plugin-classic");
        List<String> needed = List.of("plugin-nexus", "plugin-choam", "plugin-richese");
        for (String first : needed) {
            for (String second : needed) {
                if (first.equals(second)) continue;
                List<Bundle> started = new ArrayList<>(List.of(start(first), start(second)));
                List<String> last = new ArrayList<>(needed);
                last.removeAll(List.of(first, second));
                assertFalse(profile("richese-betrayal").available());
                assertEquals(last, profile("richese-betrayal").missing());

                started.add(start(last.get(0)));

                assertTrue(profile("richese-betrayal").available());
                assertTrue(opening("richese-betrayal", "choam", "richese").contains("\"richeseBetrayalPreview\":true"));
                for (Bundle bundle : started) bundle.uninstall();
            }
        }
    }

    /** A spectator's first view of a new game. */
    private String opening(String profile, String... factions) throws InvalidSyntaxException {
        Library library = new Felix(context).library();
        List<String> modules = library.profiles().stream()
                .filter(declared -> declared.id().equals(profile))
                .findFirst()
                .orElseThrow()
                .modules();
        List<Setup.Player> players = Stream.of(factions)
                .map(faction -> new Setup.Player(new Seat(faction), false, null))
                .toList();
        Setup setup = new Setup(profile, Setup.Band.ADVANCED, players, modules, Setup.Pace.CONFIRM);
        return Match.start(Checkpoint.prepare(library.rules(setup), "felix")).view(null);
    }

    private Bundle start(String name) throws BundleException {
        return new Felix(context).start(name);
    }

    private Profiles.Listing profile(String id) throws InvalidSyntaxException {
        return new Felix(context).profile(id);
    }

    private List<String> factions(String profile) throws InvalidSyntaxException {
        return profile(profile).factions().stream().map(Profiles.Faction::id).toList();
    }
}
