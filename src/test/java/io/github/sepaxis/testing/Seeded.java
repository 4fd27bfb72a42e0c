package io.github.sepaxis.testing;

import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** Gives every property a fixed seed of its own, which {@code -Dsepaxis.seed=N} varies. Registered as a service. */
public final class Seeded implements AroundPropertyHook {

    @Override
    public PropagationMode propagateTo() {
        return PropagationMode.ALL_DESCENDANTS;
    }

    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
        long seed = (Long.getLong("sepaxis.seed", 1) << 32)
                + context.targetMethod().getName().hashCode();
        context.attributes().setSeed(Long.toString(seed));
        return property.execute();
    }
}
