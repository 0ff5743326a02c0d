package org.sietch.testkit.sim;

/** A proportion, with its 95% confidence interval by Wilson's method. */
public record Share(double value, double low, double high) {
    private static final double Z = 1.96;

    /** A proportion that was seen in so many independent trials. */
    public static Share of(double value, double trials) {
        if (trials <= 0) return new Share(0, 0, 1);
        double pull = Z * Z / trials;
        double middle = (value + pull / 2) / (1 + pull);
        double margin = Z * Math.sqrt(value * (1 - value) / trials + pull / (4 * trials)) / (1 + pull);
        return new Share(value, Math.max(0, middle - margin), Math.min(1, middle + margin));
    }

    /** So many of so many. */
    public static Share counted(int hits, int trials) {
        return of((double) hits / Math.max(1, trials), trials);
    }
}
