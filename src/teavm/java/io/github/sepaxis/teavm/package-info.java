/** The TeaVM plugin. A game only puts it on the class path, and calls nothing here. */
package io.github.sepaxis.teavm;
