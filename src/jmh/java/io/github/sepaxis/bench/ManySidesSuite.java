package io.github.sepaxis.bench;

/** How the cost of a hull grows with its number of sides. */
final class ManySidesSuite extends Suite {
    /** Ten times the sides may cost 25 times as much. */
    private static final double TARGET = 1.0 / 25;

    ManySidesSuite() {
        super("sides");
        addTenfold(128, "Manifold, prism in prism", "prismInPrism");
        addTenfold(128, "Manifold, cone in cone", "coneInCone");
        addTenfold(128, "Manifold, cap on cap", "capOnCap");
        addTenfold(2000, "Building a cone", "buildCone");
        add("2000-sides", "Scaling a cone", timer("scaleCone")).against(row("2000-sides", "Building a cone"));
    }

    @Override
    String unit() {
        return "call";
    }

    private void addTenfold(int sides, String name, String method) {
        Row few = add(sides + "-sides", name, timer(method));
        add(10 * sides + "-sides", name, timer(method)).against(few).mustReach(TARGET);
    }

    private static Timer timer(String method) {
        return new JmhTimer(ManySidesBenchmark.class, method).withPairs(1);
    }
}
