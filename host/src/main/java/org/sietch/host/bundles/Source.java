package org.sietch.host.bundles;

/** Which jar a bundle came from. */
public record Source(String name, String version, String hash) {}
