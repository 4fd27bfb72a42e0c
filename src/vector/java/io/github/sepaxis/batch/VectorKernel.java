package io.github.sepaxis.batch;

import io.github.sepaxis.internal.geometry.BoxAxes;

/**
 * Builds contacts with the Vector API, in doubles and by the same operations as the scalar builders. It sorts the hits
 * into those for {@link FaceContactLanes} and those for {@link EdgeContactLanes}.
 *
 * <p>No method in those classes takes or returns a vector, which is why some are long. If the JIT did not inline such a
 * method, every vector that it passed would be allocated.
 */
final class VectorKernel implements ContactKernel {
    private final ContactLanes faceContacts = new FaceContactLanes();
    private final ContactLanes edgeContacts = new EdgeContactLanes();

    @Override
    public boolean isSupported() {
        return KernelWarmUp.isSupported();
    }

    @Override
    public boolean isReady() {
        return KernelWarmUp.isFinished();
    }

    @Override
    public void clear() {
        faceContacts.clear();
        edgeContacts.clear();
    }

    @Override
    public void queue(int pair, int axis, int contactIndex) {
        (BoxAxes.isFaceAxis(axis) ? faceContacts : edgeContacts).queue(pair, axis, contactIndex);
    }

    @Override
    public void buildQueued(BoxStore boxes, int[] pairs, ContactList out) {
        faceContacts.buildQueued(boxes, pairs, out);
        edgeContacts.buildQueued(boxes, pairs, out);
    }

    @Override
    public ContactKernel newInstance() {
        return new VectorKernel();
    }
}
