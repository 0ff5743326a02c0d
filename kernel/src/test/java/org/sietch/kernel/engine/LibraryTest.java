package org.sietch.kernel.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sietch.kernel.engine.Toy.BLUE;
import static org.sietch.kernel.engine.Toy.RED;
import static org.sietch.kernel.engine.Toy.pause;
import static org.sietch.kernel.engine.Toy.said;
import static org.sietch.kernel.engine.Toy.say;

import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Plugin;
import org.sietch.kernel.plugin.Profile;

class LibraryTest {
    private final Toy toy = Toy.playing(game -> pause(game, RED));
    private final Library alone = Library.of(toy);
    private final Library expanded = Library.of(new Extra("extra"), toy);

    private record Extra(String name) implements Plugin {
        @Override
        public void describe(Contents contents) {
            contents.faction(
                    "gold", rules -> rules.power("gold.shine", "G-1").atStartOf("first", game -> say(game, "shine")));
            contents.module("rain", rules -> rules.rule("rain").atStartOf("first", game -> say(game, "rain")));
        }
    }

    /** A question mark leaves a seat to the draw. */
    private static Setup setup(Library library, String profile, String factions, String... modules) {
        List<Library.Wish> wishes = Stream.of(factions.split(" "))
                .map(id -> new Library.Wish(id.equals("?") ? null : id, false, null))
                .toList();
        return library.setup(
                library.profile(profile).orElseThrow(),
                Setup.Band.BASIC,
                wishes,
                List.of(modules),
                Setup.Pace.CONFIRM,
                new SplittableRandom(1));
    }

    private static Match start(Library library, Setup setup) {
        return Match.start(Checkpoint.prepare(library.rules(setup), "key"));
    }

    @Test
    void aProfileNeedsAllItsBundles() {
        assertThat(alone.missing(alone.profile("expanded").orElseThrow())).containsExactly("extra");
        assertThatThrownBy(() -> setup(alone, "expanded", "? ?")).hasMessageContaining("needs the bundles [extra]");
        assertThat(setup(expanded, "expanded", "? ?").seats()).containsExactlyInAnyOrder(RED, new Seat("gold"));
    }

    @Test
    void aRoomGetsOnlyWhatItsProfileAllows() {
        assertThat(setup(expanded, "toy", "blue ?").seats()).containsExactly(BLUE, RED);
        assertThatThrownBy(() -> setup(expanded, "toy", "red")).hasMessageContaining("takes 2 to 3 seats, not 1");
        assertThatThrownBy(() -> setup(expanded, "toy", "red gold")).hasMessageContaining("has no faction gold");
        assertThatThrownBy(() -> setup(expanded, "toy", "red red")).hasMessageContaining("Two seats ask for red");
        assertThatThrownBy(() -> setup(expanded, "toy", "green blue")).hasMessageContaining("needs a seat for [red]");
        assertThatThrownBy(() -> setup(expanded, "toy", "? ?", "rain")).hasMessageContaining("has no module rain");
        assertThatThrownBy(() -> setup(alone, "open", "? ? ? ?")).hasMessageContaining("too few factions");
    }

    @Test
    void aProfileGatesItsRuleBandsAndPositions() {
        Profile profile = alone.profile("toy").orElseThrow();
        List<Library.Wish> bothFirst = Collections.nCopies(2, new Library.Wish(null, false, 1));

        assertThatThrownBy(() -> alone.setup(
                        profile,
                        Setup.Band.ADVANCED,
                        bothFirst,
                        List.of(),
                        Setup.Pace.CONFIRM,
                        new SplittableRandom(1)))
                .hasMessageContaining("has no advanced rules");
        assertThatThrownBy(() -> alone.setup(
                        profile, Setup.Band.BASIC, bothFirst, List.of(), Setup.Pace.CONFIRM, new SplittableRandom(1)))
                .hasMessageContaining("Positions must be different");
    }

    @Test
    void installingABundleChangesNoProfileButTheOpenOne() {
        assertThat(start(expanded, setup(expanded, "toy", "? ? ?")).save())
                .isEqualTo(start(alone, setup(alone, "toy", "? ? ?")).save());
        assertThat(said(start(expanded, setup(expanded, "open", "red gold")))).containsExactly("shine");
        assertThat(said(start(expanded, setup(expanded, "open", "red green", "rain"))))
                .containsExactly("rain");
    }

    @Test
    void twoBundlesCannotDeclareOneId() {
        assertThatThrownBy(() -> Library.of(new Extra("one"), new Extra("other")))
                .hasMessage("The faction gold is declared by both one and other");
    }
}
