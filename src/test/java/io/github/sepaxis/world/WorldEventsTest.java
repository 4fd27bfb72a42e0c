package io.github.sepaxis.world;

import static io.github.sepaxis.world.AnyWorld.Form.CUBE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.sepaxis.testing.Xyz;
import io.github.sepaxis.world.AnyWorld.EventKind;
import io.github.sepaxis.world.AnyWorld.Filter;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Space.class)
class WorldEventsTest {
    private final Space space;
    private final AnyWorld world;

    WorldEventsTest(Space space) {
        this.space = space;
        this.world = space.newWorld();
    }

    @Test
    void aPairEntersOnceIsInContactWhileItTouchesAndExitsOnce() {
        world.add(CUBE, 0, 0);
        int visitor = world.add(CUBE, 1.0078125, 0);
        assertThat(world.step()).isEmpty();

        world.moveTo(visitor, 1, 0);
        assertThat(world.step()).containsExactly("ENTER 0 1", "CONTACT 0 1");
        assertThat(world.step()).containsExactly("CONTACT 0 1");

        world.moveTo(visitor, 1.0078125, 0);
        assertThat(world.step()).containsExactly("EXIT 0 1");
        assertThat(world.step()).isEmpty();
    }

    @Test
    void staticBodiesNeverPairWithEachOtherButMayMoveIntoOthers() {
        int door = world.add(CUBE, true);
        world.add(CUBE, true);
        world.add(CUBE, 9, 0);
        assertThat(world.step()).isEmpty();

        world.moveTo(door, 8.5, 0);
        assertThat(world.step()).containsExactly("ENTER 0 2", "CONTACT 0 2");
    }

    @Test
    void eachMaskMustMeetTheOtherCategory() {
        addTouchingPair();

        world.setFilter(0, Long.MIN_VALUE, 1);
        assertThat(world.step()).containsExactly("CONTACT 0 1");
        world.setFilter(1, 1, Long.MAX_VALUE);
        assertThat(world.step()).containsExactly("EXIT 0 1");
        world.setFilter(1, 2, -1);
        assertThat(world.step()).isEmpty();
        world.setFilter(0, 1, 2);
        assertThat(world.step()).containsExactly("ENTER 0 1", "CONTACT 0 1");
    }

    @Test
    void theMarginWidensContactsButNotSensors() {
        AnyWorld padded = space.newWorld(2);
        padded.add(CUBE, 0, 0);
        int other = padded.add(CUBE, 3, 0);
        assertThat(padded.step()).containsExactly("ENTER 0 1", "CONTACT 0 1");

        padded.setSensor(other, true);
        assertThat(padded.step()).containsExactly("EXIT 0 1");
        padded.moveTo(other, 1, 0);
        assertThat(padded.step()).containsExactly("ENTER 0 1");
        assertThat(padded.step()).isEmpty();
    }

    @Test
    void aBodyThatTakesTheSpotOfARemovedOneIsANewPair() {
        addTouchingPair();
        world.remove(0);
        world.add(CUBE, 0, 0);

        assertThat(world.step()).containsExactly("EXIT 0 1", "ENTER 1 2", "CONTACT 1 2");
    }

    @Test
    void exitsComeBeforeThePairsThatRestOrEnter() {
        addTouchingPair();
        world.add(CUBE, 10, 0);
        world.add(CUBE, 20, 0);
        int visitor = world.add(CUBE, 20.75, 0);
        world.step();

        world.moveTo(visitor, 10.75, 0);

        assertThat(world.step())
                .startsWith("EXIT 3 4")
                .containsExactlyInAnyOrder("EXIT 3 4", "CONTACT 0 1", "ENTER 2 4", "CONTACT 2 4");
    }

    @Test
    void bodiesAreListedInTheOrderOfAddingWithoutTheRemovedOnes() {
        assertThat(world.bodies()).isEmpty();
        addTouchingPair();
        world.add(CUBE, true);

        world.remove(0);
        assertThat(world.bodies()).containsExactly(1, 2);
        world.step();
        world.add(CUBE, false);
        world.remove(world.add(CUBE, false));
        assertThat(world.bodies()).containsExactly(1, 2, 3);
        world.step();
        assertThat(world.bodies()).containsExactly(1, 2, 3);
    }

    @Test
    void settingWhatIsAlreadySetLeavesTheOrderOfEventsAlone() {
        addTouchingPair();
        world.add(CUBE, 10, 0);
        world.add(CUBE, 10.75, 0);
        world.step();
        List<String> atRest = world.step();

        world.setFilter(0, 1, -1);
        world.setSensor(0, false);

        assertThat(world.step()).hasSize(2).isEqualTo(atRest);
    }

    @Test
    void whatIsUndoneBeforeAStepIsNotReported() {
        addTouchingPair();
        world.remove(world.add(CUBE, 0, 0));
        world.moveTo(0, 100, 0);
        world.moveTo(0, 0, 0);

        assertThat(world.step()).containsExactly("CONTACT 0 1");
    }

    @Test
    void aListenersChangeShowsInQueriesAtOnceAndInEventsFromTheNextStep() {
        world.add(CUBE, 0, 0);
        world.add(CUBE, 0.75, 0);
        List<String> events = new ArrayList<>();

        world.step(event -> {
            events.add(event.toString());
            if (event.type() == EventKind.ENTER) {
                world.remove(0);
                assertThat(world.containing(Xyz.ZERO, Filter.NONE)).isEmpty();
            }
        });

        assertThat(events).containsExactly("ENTER 0 1", "CONTACT 0 1");
        assertThat(world.step()).containsExactly("EXIT 0 1");
    }

    @Test
    void aListenersExceptionPropagatesAndTheNextStepFirstDeliversWhatWasOwed() {
        for (int i = 0; i < 3; i++) {
            world.add(CUBE, 0.75 * i, 0);
        }
        RuntimeException failure = new RuntimeException("from the listener");
        List<String> events = new ArrayList<>();

        assertThatThrownBy(() -> world.step(event -> {
                    events.add(event.toString());
                    throw failure;
                }))
                .isSameAs(failure);
        world.remove(1);
        events.addAll(world.step());

        assertThat(events).hasSize(4);
        assertThat(events.subList(0, 2)).containsExactlyInAnyOrder("ENTER 0 1", "ENTER 1 2");
        assertThat(events.subList(2, 4)).containsExactlyInAnyOrder("EXIT 0 1", "EXIT 1 2");
    }

    @Test
    void aChangeMadeDuringAnOwedEventAlsoWaitsForTheNextStep() {
        for (int i = 0; i < 3; i++) {
            world.add(CUBE, 0.75 * i, 0);
        }
        assertThatThrownBy(() -> world.step(event -> {
                    throw new EventLedger.Interruption();
                }))
                .isInstanceOf(EventLedger.Interruption.class);
        List<EventKind> events = new ArrayList<>();

        world.step(event -> {
            events.add(event.type());
            world.moveTo(1, 100, 0);
        });

        assertThat(events).containsExactly(EventKind.ENTER, EventKind.CONTACT, EventKind.CONTACT);
        assertThat(world.step()).containsExactlyInAnyOrder("EXIT 0 1", "EXIT 1 2");
    }

    @Test
    void aStepInsideAStepIsRefusedAndTheOuterOneGoesOn() {
        world.add(CUBE, 0, 0);
        world.add(CUBE, 0.75, 0);
        List<String> events = new ArrayList<>();

        world.step(event -> {
            events.add(event.toString());
            assertThatIllegalStateException().isThrownBy(world::step);
            assertThatIllegalStateException().isThrownBy(() -> world.step(inner -> {}, Runnable::run, 2));
        });

        assertThat(events).containsExactly("ENTER 0 1", "CONTACT 0 1");
    }

    @Test
    void queriesListTiesInTheOrderOfAddingEvenWhereABodyWasRemoved() {
        for (int i = 0; i < 4; i++) {
            world.add(CUBE, 4, 0);
        }
        world.remove(0);
        world.step();
        world.setSensor(1, true);
        world.moveTo(world.add(CUBE, true), 4, 0);
        Xyz to = new Xyz(8, 0, 0);
        AnyWorld.Placed probe = new AnyWorld.Placed(CUBE, AnyWorld.Place.ORIGIN);

        assertThat(world.raycastAll(Xyz.ZERO, to, Filter.NONE))
                .extracting(AnyWorld.Found::body)
                .containsExactly(1, 2, 3, 4);
        assertThat(world.raycast(Xyz.ZERO, to, Filter.NONE).orElseThrow().body())
                .isEqualTo(1);
        assertThat(world.sweep(probe, to, new Filter(1, 1)).orElseThrow().body())
                .isEqualTo(2);
        assertThat(world.containing(new Xyz(4.5, 0.5, 0), Filter.NONE)).containsExactly(1, 2, 3, 4);
        assertThat(world.overlapping(new AnyWorld.Placed(CUBE, AnyWorld.Place.at(3, 0)), Filter.NONE))
                .containsExactly(1, 2, 3, 4);
    }

    private void addTouchingPair() {
        world.add(CUBE, 0, 0);
        world.add(CUBE, 0.75, 0);
        world.step();
    }
}
