package io.github.sepaxis.bench;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.collision.BoundingBox;
import com.badlogic.gdx.math.collision.OrientedBoundingBox;
import java.util.Arrays;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;

/** libGDX's boolean test. */
public class GdxBoxBenchmark extends BoxBenchmark {
    private OrientedBoundingBox[] boxes;

    @Override
    void load(PlainBox[] plain) {
        boxes = Arrays.stream(plain).map(GdxBoxBenchmark::convert).toArray(OrientedBoundingBox[]::new);
    }

    @Override
    double tolerance() {
        return Agreement.SINGLE_PRECISION;
    }

    @Benchmark
    public int intersects() {
        int hits = 0;
        for (int i = 0; i < pairs.length; i += 2) {
            if (boxes[pairs[i]].intersects(boxes[pairs[i + 1]])) {
                hits++;
            }
        }
        return report(hits);
    }

    static OrientedBoundingBox convert(PlainBox box) {
        Quaterniond q = box.rotation();
        Quaternion rotation = new Quaternion((float) q.x, (float) q.y, (float) q.z, (float) q.w);
        BoundingBox local = new BoundingBox(vector(box.halfSize()).scl(-1), vector(box.halfSize()));
        return new OrientedBoundingBox(local, new Matrix4().set(vector(box.center()), rotation));
    }

    static Vector3 vector(Vector3d v) {
        return new Vector3((float) v.x, (float) v.y, (float) v.z);
    }
}
