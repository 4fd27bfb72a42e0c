/*
 * Times ODE's dBoxBox the way JMH times the Java contestants: whole passes over the pairs, in iterations of a fixed
 * length, the first of which only warm up. Prints nanoseconds a pair for each timed iteration.
 *
 * The input is text: the numbers of boxes and pairs; for each box its centre, three axes and half sizes; then two box
 * indices for each pair.
 */
#include <ode/ode.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MOST_CONTACTS = 8 };

typedef struct {
    dVector3 center;
    dMatrix3 rotation; /* rows of four; the columns are the axes */
    dVector3 sides;
} Box;

typedef struct {
    int a, b;
} Pair;

typedef struct {
    Box *boxes;
    Pair *pairs;
    int pair_count;
} Workload;

static void require(int condition, const char *message) {
    if (!condition) {
        fprintf(stderr, "ode_box_timer: %s\n", message);
        exit(EXIT_FAILURE);
    }
}

static dReal read_real(FILE *file) {
    double value;
    require(fscanf(file, "%lf", &value) == 1, "a box is missing a number");
    return (dReal) value;
}

static void read_box(FILE *file, Box *box) {
    for (int i = 0; i < 3; i++) {
        box->center[i] = read_real(file);
    }
    for (int axis = 0; axis < 3; axis++) {
        for (int row = 0; row < 3; row++) {
            box->rotation[4 * row + axis] = read_real(file);
        }
    }
    for (int i = 0; i < 3; i++) {
        box->sides[i] = 2 * read_real(file);
    }
}

static Workload read_workload(const char *path) {
    FILE *file = fopen(path, "r");
    require(file != NULL, "cannot open the workload file");
    int box_count, pair_count;
    require(fscanf(file, "%d %d", &box_count, &pair_count) == 2 && box_count > 0 && pair_count > 0,
            "the file must start with the numbers of boxes and pairs");

    Workload workload = {calloc(box_count, sizeof(Box)), calloc(pair_count, sizeof(Pair)), pair_count};
    require(workload.boxes != NULL && workload.pairs != NULL, "out of memory");
    for (int i = 0; i < box_count; i++) {
        read_box(file, &workload.boxes[i]);
    }
    for (int i = 0; i < pair_count; i++) {
        Pair *pair = &workload.pairs[i];
        require(fscanf(file, "%d %d", &pair->a, &pair->b) == 2, "a pair is missing an index");
        require(pair->a >= 0 && pair->a < box_count && pair->b >= 0 && pair->b < box_count, "a pair names no box");
    }
    fclose(file);
    return workload;
}

static int count_hits(const Workload *workload, int max_contacts) {
    dContactGeom contacts[MOST_CONTACTS];
    dVector3 normal;
    dReal depth;
    int axis;
    int hits = 0;
    for (int i = 0; i < workload->pair_count; i++) {
        const Box *a = &workload->boxes[workload->pairs[i].a];
        const Box *b = &workload->boxes[workload->pairs[i].b];
        hits += dBoxBox(a->center, a->rotation, a->sides, b->center, b->rotation, b->sides, normal, &depth, &axis,
                        max_contacts, contacts, sizeof(dContactGeom)) > 0;
    }
    return hits;
}

static double now_nanos(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1e9 + time.tv_nsec;
}

static double nanos_a_pair(const Workload *workload, int max_contacts, int expected_hits, int millis) {
    double start = now_nanos();
    double elapsed;
    double pairs = 0;
    do {
        int hits = count_hits(workload, max_contacts);
        if (hits != expected_hits) {
            fprintf(stderr, "ODE found %d hits where the workload has %d, so its time cannot be compared\n", hits,
                    expected_hits);
            exit(EXIT_FAILURE);
        }
        pairs += workload->pair_count;
        elapsed = now_nanos() - start;
    } while (elapsed < millis * 1e6);
    return elapsed / pairs;
}

int main(int argc, char **argv) {
    require(argc == 7, "arguments: FILE MAX_CONTACTS EXPECTED_HITS WARM_UP_ITERATIONS ITERATIONS ITERATION_MILLIS");
    int max_contacts = atoi(argv[2]);
    int expected_hits = atoi(argv[3]);
    int warm_up_iterations = atoi(argv[4]);
    int iterations = atoi(argv[5]);
    int millis = atoi(argv[6]);
    require(max_contacts >= 1 && max_contacts <= MOST_CONTACTS, "MAX_CONTACTS must be 1 to 8");

    Workload workload = read_workload(argv[1]);
    for (int i = -warm_up_iterations; i < iterations; i++) {
        double nanos = nanos_a_pair(&workload, max_contacts, expected_hits, millis);
        if (i >= 0) {
            printf("%.4f\n", nanos);
        }
    }
    free(workload.boxes);
    free(workload.pairs);
    return EXIT_SUCCESS;
}
