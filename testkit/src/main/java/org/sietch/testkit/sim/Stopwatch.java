package org.sietch.testkit.sim;

/** How long some answers took, in buckets that are about a fifth apart. */
final class Stopwatch {
    private static final int STEPS_IN_A_DOUBLING = 4;
    private static final double NANOS_IN_A_MILLI = 1e6;

    private final long[] counts = new long[Long.SIZE * STEPS_IN_A_DOUBLING];
    private long answers;
    private long longest;

    void add(long nanos) {
        long time = Math.max(STEPS_IN_A_DOUBLING, nanos);
        int doublings = Long.SIZE - 1 - Long.numberOfLeadingZeros(time);
        counts[doublings * STEPS_IN_A_DOUBLING + (int) (time >> (doublings - 2) & 3)]++;
        answers++;
        longest = Math.max(longest, nanos);
    }

    void add(Stopwatch other) {
        for (int i = 0; i < counts.length; i++) counts[i] += other.counts[i];
        answers += other.answers;
        longest = Math.max(longest, other.longest);
    }

    Report.Timing timing() {
        return new Report.Timing(answers, millisWithin(0.5), millisWithin(0.99), longest / NANOS_IN_A_MILLI);
    }

    /** Rounded up to the end of its bucket. */
    private double millisWithin(double share) {
        int bucket = 0;
        for (long seen = counts[0]; seen < share * answers; seen += counts[bucket]) bucket++;
        double end = Math.scalb(
                1 + (bucket % STEPS_IN_A_DOUBLING + 1.0) / STEPS_IN_A_DOUBLING, bucket / STEPS_IN_A_DOUBLING);
        return Math.min(end, (double) longest) / NANOS_IN_A_MILLI;
    }
}
