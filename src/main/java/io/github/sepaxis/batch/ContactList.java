package io.github.sepaxis.batch;

import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.base.ParallelLoop;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.math.Vec3;
import java.util.Arrays;

/**
 * The contacts that one {@link BoxBatch#collide} call found, in the order of their pairs.
 *
 * <p>Reuse it: it grows as needed, and then allocates nothing but what {@link #contact} returns. An index outside 0 to
 * {@code size() - 1} is rejected with an {@link IndexOutOfBoundsException}.
 */
public final class ContactList {
    private static final int NORMAL = 0;
    private static final int POINT = 3;
    private static final int PENETRATION = 6;
    private static final int STRIDE = 7;

    /** The most contacts whose numbers fit in one array. */
    static final int MAX_SIZE = 300_000_000;

    private int[] pairIndices = new int[0];
    private double[] numbers = new double[0];
    private int size;

    /** Makes an empty list. */
    public ContactList() {}

    /** Returns the number of contacts. */
    public int size() {
        return size;
    }

    /**
     * Returns the index {@code p} of a contact's pair, whose boxes are {@code pairs[2 * p]} and {@code pairs[2 * p +
     * 1]}.
     */
    public int pairIndex(int index) {
        return pairIndices[Arguments.requireIndex("index", index, size)];
    }

    /** Returns an immutable copy of a contact. */
    public Contact contact(int index) {
        return new Contact(
                new Vec3(normalX(index), normalY(index), normalZ(index)),
                new Vec3(pointX(index), pointY(index), pointZ(index)),
                penetration(index));
    }

    /** Returns the x of a contact's normal. */
    public double normalX(int index) {
        return number(index, NORMAL);
    }

    /** Returns the y of a contact's normal. */
    public double normalY(int index) {
        return number(index, NORMAL + 1);
    }

    /** Returns the z of a contact's normal. */
    public double normalZ(int index) {
        return number(index, NORMAL + 2);
    }

    /** Returns the x of a contact's point. */
    public double pointX(int index) {
        return number(index, POINT);
    }

    /** Returns the y of a contact's point. */
    public double pointY(int index) {
        return number(index, POINT + 1);
    }

    /** Returns the z of a contact's point. */
    public double pointZ(int index) {
        return number(index, POINT + 2);
    }

    /** Returns a contact's penetration. */
    public double penetration(int index) {
        return number(index, PENETRATION);
    }

    @Override
    public String toString() {
        return "ContactList[size=" + size + "]";
    }

    void clear() {
        size = 0;
    }

    /** Makes room at the end for this many contacts, which the caller must fill in, and returns the first's index. */
    int reserve(int count) {
        int first = size;
        if (first + count > pairIndices.length) {
            int capacity = Math.min(MAX_SIZE, (first + count) / 2 * 3 + 16);
            numbers = Arrays.copyOf(numbers, capacity * STRIDE);
            pairIndices = Arrays.copyOf(pairIndices, capacity);
        }
        size += count;
        return first;
    }

    void add(int pairIndex, ContactResult contact) {
        int index = reserve(1);
        setPairIndex(index, pairIndex);
        setNormal(index, contact.normalX, contact.normalY, contact.normalZ);
        setPoint(index, contact.pointX, contact.pointY, contact.pointZ);
        setPenetration(index, contact.penetration);
    }

    void setPairIndex(int index, int pairIndex) {
        pairIndices[index] = pairIndex;
    }

    void setNormal(int index, double x, double y, double z) {
        setVector(index * STRIDE + NORMAL, x, y, z);
    }

    void setPoint(int index, double x, double y, double z) {
        setVector(index * STRIDE + POINT, x, y, z);
    }

    void setPenetration(int index, double penetration) {
        numbers[index * STRIDE + PENETRATION] = penetration;
    }

    /** Stores {@code -0.0} as {@code 0.0}, as a single call does. */
    private void setVector(int at, double x, double y, double z) {
        numbers[at] = x + 0.0;
        numbers[at + 1] = y + 0.0;
        numbers[at + 2] = z + 0.0;
    }

    private double number(int index, int field) {
        return numbers[Arguments.requireIndex("index", index, size) * STRIDE + field];
    }

    /** Lets a {@link ParallelLoop} merge the contacts that its threads find. */
    static final class ListType implements ParallelLoop.ListType<ContactList> {
        @Override
        public ContactList newList() {
            return new ContactList();
        }

        @Override
        public int size(ContactList list) {
            return list.size;
        }

        @Override
        public void truncate(ContactList list, int size) {
            list.size = size;
        }

        @Override
        public void append(ContactList source, int from, int to, ContactList out) {
            int first = out.reserve(to - from);
            System.arraycopy(source.pairIndices, from, out.pairIndices, first, to - from);
            System.arraycopy(source.numbers, from * STRIDE, out.numbers, first * STRIDE, (to - from) * STRIDE);
        }
    }
}
