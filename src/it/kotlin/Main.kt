import io.github.sepaxis.math.Vec3
import io.github.sepaxis.shape.Sphere
import io.github.sepaxis.world.CollisionWorld
import io.github.sepaxis.world.MutableBodyHit

fun main() {
    val world = CollisionWorld<String>()
    world.addStatic(Sphere.of(Vec3.ZERO, 1.0), "planet")

    val from = (Vec3.UNIT_Y * 6.0 + Vec3.UNIT_Y * 2.0) / 2.0
    val query = world.newQuery()
    val hit = MutableBodyHit<String>()
    query.setFilter { body -> body.owner() != "player" }
    check(query.raycast(from, -from, hit) && hit.point() - Vec3.UNIT_Y == Vec3.ZERO)
}
