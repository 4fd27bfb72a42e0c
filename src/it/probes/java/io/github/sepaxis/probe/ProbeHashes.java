package io.github.sepaxis.probe;

/** Prints a hash of each probe's results, so that a shrunk program can be compared with the original. */
public final class ProbeHashes {
    private ProbeHashes() {}

    public static void main(String[] args) {
        for (Probe probe : Probe.values()) {
            System.out.println(probe + " " + Integer.toHexString(probe.run().hashCode()));
        }
    }
}
