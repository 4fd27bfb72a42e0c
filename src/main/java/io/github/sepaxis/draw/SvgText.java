package io.github.sepaxis.draw;

/**
 * Formats numbers, colours and labels as ASCII. The output depends on neither the locale nor how a JVM prints a double.
 */
final class SvgText {
    private static final int REPLACEMENT_CHARACTER = 0xFFFD;

    private SvgText() {}

    /** Rounds to two decimals. */
    static String number(double value) {
        long hundredths = Math.round(Math.abs(value) * 100);
        String whole = (value < 0 && hundredths != 0 ? "-" : "") + hundredths / 100;
        long fraction = hundredths % 100;
        return fraction == 0 ? whole : whole + "." + fraction / 10 + (fraction % 10 == 0 ? "" : fraction % 10);
    }

    static String color(int rgb) {
        return "#" + Integer.toHexString(0x1000000 | rgb).substring(1);
    }

    /**
     * Escapes text for XML. Most control characters and unpaired surrogates are illegal even when escaped, so they are
     * replaced.
     */
    static String escaped(String text) {
        StringBuilder escaped = new StringBuilder();
        int at = 0;
        while (at < text.length()) {
            int code = text.codePointAt(at);
            at += Character.charCount(code);
            if (code >= ' ' && code <= '~' && "<>&\"'".indexOf(code) < 0) {
                escaped.append((char) code);
            } else {
                escaped.append("&#")
                        .append(isLegalInXml(code) ? code : REPLACEMENT_CHARACTER)
                        .append(';');
            }
        }
        return escaped.toString();
    }

    /**
     * Estimates a label's width in ems, on the generous side. Only the program that shows the SVG knows the real font.
     */
    static double width(String text) {
        double ems = 0;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            boolean wide = c > '~' || "mwMW@%".indexOf(c) >= 0;
            ems += wide
                    ? 1.05
                    : " .,:;'()fijlrt".indexOf(c) >= 0 ? 0.42 : c >= 'a' || Character.isDigit(c) ? 0.65 : 0.85;
        }
        return ems;
    }

    private static boolean isLegalInXml(int code) {
        if (code < ' ') {
            return code == '\t' || code == '\n' || code == '\r';
        }
        return code < 0xD800 || (code >= 0xE000 && code <= 0xFFFD) || code > 0xFFFF;
    }
}
