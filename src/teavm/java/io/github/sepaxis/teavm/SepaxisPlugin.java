package io.github.sepaxis.teavm;

import org.teavm.backend.javascript.TeaVMJavaScriptHost;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Makes Sepaxis compute in JavaScript as it does on a JVM. TeaVM finds this class on the class path by itself. */
public final class SepaxisPlugin implements TeaVMPlugin {
    /** Only TeaVM calls this. */
    public SepaxisPlugin() {}

    @Override
    public void install(TeaVMHost host) {
        // The corrections are written in JavaScript, which TeaVM's other targets cannot compile.
        if (host.getExtension(TeaVMJavaScriptHost.class) != null) {
            host.add(new StrictArithmetic());
        }
    }
}
