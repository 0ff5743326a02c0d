package org.sietch.host.admin;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sietch.host.store.Settings;
import org.sietch.host.util.Tokens;

/** The admin's token, of which only the hash is kept. */
public final class AdminToken {
    private static final String SETTING = "admin-token-hash";

    private final Settings settings;
    private final @Nullable String given;
    private volatile @Nullable String hash;

    /** @param given the only admin token while this server runs, or null to use the stored one */
    public AdminToken(Settings settings, @Nullable String given) {
        this.settings = settings;
        this.given = given;
        sync();
    }

    /** Reads the stored one again, which another server may have replaced. */
    public void sync() {
        hash = given != null ? Tokens.hash(given) : settings.get(SETTING).orElse(null);
    }

    /** Makes and stores a token if there is none or a new one is wanted, and returns it. */
    public Optional<String> issue(boolean renew) {
        if (given != null) return Optional.empty();
        String fresh = Tokens.create();
        if (renew) settings.set(SETTING, Tokens.hash(fresh));
        else if (hash == null) settings.setIfAbsent(SETTING, Tokens.hash(fresh));
        sync();
        return Optional.of(fresh).filter(this::matches);
    }

    public boolean matches(String token) {
        return Tokens.same(Tokens.hash(token), hash);
    }
}
