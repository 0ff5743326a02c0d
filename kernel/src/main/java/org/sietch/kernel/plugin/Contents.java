package org.sietch.kernel.plugin;

import org.osgi.annotation.versioning.ProviderType;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;

/** Where a {@link Plugin} lists what it brings. Paths are resources, relative to the plugin's class. */
@ProviderType
public interface Contents {
    /**
     * Reads a JSON file into records. Keys are the components' names in lower case with hyphens, and each must be given
     * unless it is {@link Omittable}. Comments and trailing commas are allowed. Throws {@link BadData}.
     */
    <T> T read(String path, Class<T> type);

    /** The refusal to throw for a value of a JSON file, which a pointer such as {@code /leaders/2/id} locates. */
    BadData fault(String path, String pointer, String problem);

    /**
     * Declares that this bundle names all the common things of a kind, such as {@code territory}. While it is installed,
     * another bundle is refused if its data files mention one that neither of the two names.
     */
    void namesEvery(String kind);

    /** Adds the texts of a UTF-8 properties file. In a text, {@code {0}} is an argument and {@code [ID]} a rule. */
    void texts(String path);

    /** Names a thing that a {@link Text} refers to. */
    void name(Text ref, String name);

    /** Adds a Markdown page to the in-game reference. */
    void reference(String id, String path);

    /** Adds the profiles that a JSON file lists. */
    void profiles(String path);

    /** Rules that join a game only when this faction is seated. */
    void faction(String id, Feature feature);

    /** Rules that join a game only when its profile or room names this module. Its name is the text {@code module.ID}. */
    void module(String id, Needs needs, Feature feature);

    default void module(String id, Feature feature) {
        module(id, Needs.NOTHING, feature);
    }

    void bot(String level, Bot bot);
}
