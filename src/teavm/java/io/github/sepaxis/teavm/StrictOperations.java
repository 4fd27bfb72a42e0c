package io.github.sepaxis.teavm;

import org.teavm.jso.JSBody;

/** What {@link StrictArithmetic} makes the library call in the browser. */
final class StrictOperations {
    private StrictOperations() {}

    /** Returns the value, from a call that keeps the brackets around it. The browser's compiler inlines that call. */
    static double bracketed(double value) {
        return throughAVariable(value);
    }

    /** TeaVM would inline a Java method, or a script of one expression, and then drop the brackets again. */
    @JSBody(params = "value", script = "var v = value; return v;")
    private static native double throughAVariable(double value);

    static float toFloat(float value) {
        return fround(value);
    }

    @JSBody(params = "value", script = "return Math.fround(value);")
    private static native float fround(float value);

    static int toInt(double value) {
        return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, value));
    }

    static int toInt(float value) {
        return toInt((double) value);
    }

    static long toLong(double value) {
        if (Math.abs(value) < 0x1p63) {
            return (long) value;
        }
        return Double.isNaN(value) ? 0 : value > 0 ? Long.MAX_VALUE : Long.MIN_VALUE;
    }

    static long toLong(float value) {
        return toLong((double) value);
    }

    /** From 2^52 on, doubles are whole, so adding that much rounds to the nearest, and a half to the even one. */
    static double rint(double value) {
        double size = Math.abs(value);
        return size < 0x1p52 ? Math.copySign(bracketed(size + 0x1p52) - 0x1p52, value) : value;
    }
}
