package io.github.sepaxis.batch;

import io.github.sepaxis.internal.base.SharedWork;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;

/** The helpers of a batch on several threads, and the merge that puts their contacts back into pair order. */
final class Crew {
    /** About 30 microseconds of work: enough to dwarf taking a chunk, little enough for all threads to end together. */
    private static final int CHUNK_SIZE = 1024;

    /** Where a helper left the contacts of one chunk. */
    private record Share(ContactList contacts, int from, int to) {}

    private record Helper(Kernel kernel, ContactList contacts) {}

    private final Slots slots;
    private final List<Helper> helpers = new ArrayList<>();

    Crew(Slots slots) {
        this.slots = slots;
    }

    void collide(Kernel caller, int[] pairs, int pairCount, ContactList out, Executor executor, int parallelism) {
        int chunkCount = (pairCount + CHUNK_SIZE - 1) / CHUNK_SIZE;
        int helperCount = Math.min(parallelism, chunkCount) - 1;
        if (helperCount <= 0) {
            out.clear();
            caller.collide(slots, pairs, 0, pairCount, out);
            return;
        }
        ready(helperCount);
        Share[] shares = new Share[chunkCount];
        SharedWork work = SharedWork.start(chunkCount, executor, helperCount, (helper, chunk) -> {
            ContactList contacts = helpers.get(helper).contacts();
            int from = contacts.size();
            collideChunk(helpers.get(helper).kernel(), pairs, pairCount, chunk, contacts);
            shares[chunk] = new Share(contacts, from, contacts.size());
        });
        int firstShared;
        try {
            out.clear();
            for (int chunk = work.takeFront(); chunk != SharedWork.NONE; chunk = work.takeFront()) {
                collideChunk(caller, pairs, pairCount, chunk, out);
            }
        } finally {
            firstShared = work.finish();
        }
        for (int chunk = firstShared; chunk < chunkCount; chunk++) {
            out.append(shares[chunk].contacts(), shares[chunk].from(), shares[chunk].to());
        }
    }

    private void ready(int helperCount) {
        while (helpers.size() < helperCount) {
            helpers.add(new Helper(KernelLoader.newKernel(), new ContactList()));
        }
        for (Helper helper : helpers) {
            helper.contacts().clear();
        }
    }

    private void collideChunk(Kernel kernel, int[] pairs, int pairCount, int chunk, ContactList out) {
        kernel.collide(slots, pairs, chunk * CHUNK_SIZE, Math.min(pairCount, (chunk + 1) * CHUNK_SIZE), out);
    }
}
