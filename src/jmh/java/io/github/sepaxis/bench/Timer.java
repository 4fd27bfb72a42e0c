package io.github.sepaxis.bench;

import java.io.IOException;

/** Times one contestant, and throws if its answers disagree with the workload's. */
interface Timer {
    Timing time(String workload, Schedule schedule) throws IOException, InterruptedException, UnavailableException;

    /** This machine cannot run the contestant; the report says why and goes on without it. */
    final class UnavailableException extends Exception {
        private static final long serialVersionUID = 1;

        UnavailableException(String reason) {
            super(reason);
        }
    }
}
