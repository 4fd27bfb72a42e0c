package org.teavm.classlib.java.util.concurrent;

/** Worlds use this exception, which TeaVM's class library lacks. TeaVM finds it by this package and name. */
public class TRejectedExecutionException extends RuntimeException {
    public TRejectedExecutionException(Throwable cause) {
        super(cause);
    }
}
