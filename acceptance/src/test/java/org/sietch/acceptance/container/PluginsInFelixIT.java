package org.sietch.acceptance.container;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import javax.inject.Inject;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.ops4j.pax.exam.Configuration;
import org.ops4j.pax.exam.Option;
import org.ops4j.pax.exam.junit.PaxExam;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.InvalidSyntaxException;
import org.sietch.acceptance.Distribution;
import org.sietch.host.bundles.Profiles;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Match;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.prompt.Draft;

/** What each shipped bundle needs, and what goes when it goes. */
@RunWith(PaxExam.class)
public class PluginsInFelixIT {
    private static final String BASE = "plugin-classic";
    private static final int ANSWERS = 150;

    /** The factions and modules that a bundle brings, and the profiles that need it. */
    private record Share(String bundle, String factions, String modules, String profiles) {}

    private static final List<Share> SHARES = List.of(
            new Share("plugin-richese", "richese", "", "choam-richese richese richese-betrayal"),
            new Share("plugin-choam", "choam", "choam-richese-cards", "choam choam-richese richese-betrayal"),
            new Share("plugin-nexus", "", "nexus", "nexus richese-betrayal"),
            new Share("plugin-homeworlds", "", "homeworlds", "homeworlds"),
            new Share(
                    "plugin-ixians", "ixians", "cheap-hero-traitor ixians-tleilaxu-cards sandtrout", "ixians-tleilaxu"),
            new Share("plugin-tleilaxu", "tleilaxu", "", "ixians-tleilaxu"),
            new Share("plugin-ecaz", "ecaz", "ecaz-moritani-cards", "ecaz-moritani"),
            new Share("plugin-moritani", "moritani", "", "ecaz-moritani"),
            new Share("plugin-variants", "", "discoveries leader-skills stronghold-cards tech-tokens", ""),
            new Share("plugin-bots", "", "", ""));

    @Inject
    BundleContext context;

    @Configuration
    public Option[] framework() {
        return Felix.options();
    }

    @Test
    public void everyShippedBundleIsListedHere() {
        assertEquals(Distribution.jars("plugins").size(), SHARES.size() + 1);
    }

    @Test
    public void eachBundlePlaysAllThatItBringsWithTheBaseGameAlone() throws Exception {
        Felix felix = new Felix(context);
        felix.start(BASE);
        for (Share share : SHARES) {
            Bundle bundle = felix.start(share.bundle());
            Library library = felix.library();
            List<Library.Wish> seats = new ArrayList<>();
            for (String faction : words(share.factions())) seats.add(new Library.Wish(faction, true, null));
            while (seats.size() < 3) seats.add(new Library.Wish(null, true, null));
            RandomGenerator random = new SplittableRandom(1);
            Setup setup = library.setup(
                    library.profile("open").orElseThrow(),
                    Setup.Band.ADVANCED,
                    seats,
                    words(share.modules()),
                    Setup.Pace.CONFIRM,
                    random);

            Match match = Match.start(Checkpoint.prepare(library.rules(setup), share.bundle()));
            for (int answer = 0; answer < ANSWERS && !match.pause().over(); answer++) {
                Pause pause = match.pause();
                List<Draft> actions =
                        pause.prompt(pause.pending().get(0)).orElseThrow().actions();
                match = match.apply(
                        actions.get(actions.size() - 1).sampled(random).input());
            }

            assertTrue(share.bundle(), match.pause().table().turn() > 1);
            bundle.uninstall();
        }
    }

    @Test
    public void removingABundleWithdrawsOnlyWhatIsItsOwn() throws Exception {
        Felix felix = new Felix(context);
        felix.start(BASE);
        List<Bundle> bundles = new ArrayList<>();
        for (Share share : SHARES) bundles.add(felix.start(share.bundle()));
        List<List<String>> all = onOffer(felix);
        assertEquals(List.of(12, 12, 10), all.stream().map(List::size).toList());

        for (Share share : SHARES) {
            Bundle bundle = bundles.get(SHARES.indexOf(share));
            bundle.stop();
            List<List<String>> left = onOffer(felix);
            List<String> own = List.of(share.factions(), share.modules(), share.profiles());
            for (int kind = 0; kind < own.size(); kind++) {
                List<String> expected = new ArrayList<>(all.get(kind));
                for (String id : words(own.get(kind))) assertTrue(id, expected.remove(id));
                assertEquals(share.bundle(), expected, left.get(kind));
            }
            bundle.start();
            assertEquals(all, onOffer(felix));
        }
    }

    /** The factions and the modules of an open room, and the available profiles. */
    private static List<List<String>> onOffer(Felix felix) throws InvalidSyntaxException {
        Profiles.Listing open = felix.profile("open");
        return List.of(
                open.factions().stream().map(Profiles.Faction::id).sorted().toList(),
                open.modules().stream().map(Profiles.ModuleChoice::id).sorted().toList(),
                felix.profiles().stream()
                        .filter(Profiles.Listing::available)
                        .map(Profiles.Listing::id)
                        .sorted()
                        .toList());
    }

    private static List<String> words(String list) {
        return list.isEmpty() ? List.of() : List.of(list.split(" "));
    }
}
