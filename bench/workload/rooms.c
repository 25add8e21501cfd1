#include "workload/rooms.h"

#include <math.h>

#define MAX_QUADS ((size_t)6 * 8 * 8) // The room of seams has the most.
#define STAIR_COUNT 8
#define STAIR_TREAD 0.3

const char *const bench_room_names[BENCH_ROOM_COUNT] = {
    "box", "thin", "corner", "wedge", "trough", "stairs", "seams", "slivers", "machines"};

// The parallelogram `origin` + 0..1 `u` + 0..1 `v`.
typedef struct quad {
    dvec origin, u, v;
} quad;

typedef struct range {
    double from, to;
} range;

typedef struct builder {
    const bench_room *room;
    bench_mesh mesh;
} builder;

static const range whole = {0, 1};
static const dvec side_x = {8, 0, 0};
static const dvec side_y = {0, 4, 0};
static const dvec side_z = {0, 0, 8};

dvec bench_room_turn(const bench_room *room, dvec direction)
{
    const double c = room->heading.x;
    const double s = room->heading.z;
    return dvec_of(c * direction.x - s * direction.z, direction.y,
                   s * direction.x + c * direction.z);
}

dvec bench_room_to_world(const bench_room *room, dvec point)
{
    return dvec_add(bench_room_turn(room, point), room->shift);
}

dvec bench_room_from_world(const bench_room *room, dvec point)
{
    const bench_room inverse = {.heading = {room->heading.x, 0, -room->heading.z}};
    return bench_room_turn(&inverse, dvec_sub(point, room->shift));
}

// The slope of the trap's faces, or the rise of one stair.
static double steepness(const bench_room *room)
{
    switch (room->kind) {
    case BENCH_ROOM_CORNER:
        return 0.1 + 0.3 * room->variant;
    case BENCH_ROOM_WEDGE:
        return 0.12 + 0.6 * room->variant;
    case BENCH_ROOM_TROUGH:
        return 1.3 + 1.7 * room->variant;
    case BENCH_ROOM_STAIRS:
        return 0.1 + 0.25 * room->variant;
    default:
        return 0;
    }
}

bool bench_room_is_flat(const bench_room *room)
{
    return steepness(room) == 0;
}

bool bench_room_holds(const bench_room *room, dvec point)
{
    const bool in_shell = fabs(point.x) < 4 && point.y > 0 && point.y < 4 && fabs(point.z) < 4;
    if (!in_shell) {
        return false;
    }
    const double k = steepness(room);
    switch (room->kind) {
    case BENCH_ROOM_CORNER:
        return fabs(point.z) < k * (3.5 - point.x);
    case BENCH_ROOM_WEDGE:
        return point.y < 1.2 + k * (4 - point.x);
    case BENCH_ROOM_TROUGH:
        return point.y > k * fabs(point.z);
    case BENCH_ROOM_STAIRS:
        return point.x < 0 || point.y > k * fmin(STAIR_COUNT, floor(point.x / STAIR_TREAD) + 1);
    default:
        return true;
    }
}

static dvec corner_at(const builder *build, quad face, double a, double b)
{
    const dvec point = dvec_advance(dvec_advance(face.origin, face.u, a), face.v, b);
    return bench_room_to_world(build->room, point);
}

static void add_part(builder *build, quad face, range a, range b)
{
    const dvec corners[4] = {
        corner_at(build, face, a.from, b.from), corner_at(build, face, a.to, b.from),
        corner_at(build, face, a.to, b.to), corner_at(build, face, a.from, b.to)};
    bench_mesh_add_quad(&build->mesh, corners);
}

static void add_quad(builder *build, dvec origin, dvec u, dvec v)
{
    add_part(build, (quad){origin, u, v}, whole, whole);
}

static dvec moved_inwards(quad face, double distance)
{
    return dvec_advance(face.origin, dvec_unit(dvec_cross(face.u, face.v)), distance);
}

static void add_uneven_tiles(builder *build, quad face)
{
    const double crack = 0.0001;
    for (int i = 0; i < 8; i++) {
        for (int j = 0; j < 8; j++) {
            const quad tile = {moved_inwards(face, 0.0005 * ((i + 2 * j) % 5 - 2)), face.u, face.v};
            add_part(build, tile, (range){i / 8.0 + crack, (i + 1) / 8.0 - crack},
                     (range){j / 8.0 + crack, (j + 1) / 8.0 - crack});
        }
    }
}

static void add_strips(builder *build, quad face)
{
    const double sliver = 0.00002;
    for (int i = 0; i < 16; i++) {
        add_part(build, face, (range){i / 16.0, i / 16.0 + sliver}, whole);
        add_part(build, face, (range){i / 16.0 + sliver, (i + 1) / 16.0}, whole);
    }
}

static void add_shell(builder *build)
{
    const quad faces[] = {
        {{-4, 0, -4}, side_z, side_x}, {{-4, 4, -4}, side_x, side_z}, {{-4, 0, -4}, side_y, side_z},
        {{4, 0, -4}, side_z, side_y},  {{-4, 0, -4}, side_x, side_y}, {{-4, 0, 4}, side_y, side_x},
    };
    const bench_room_kind kind = build->room->kind;
    for (size_t i = 0; i < BENCH_COUNT_OF(faces); i++) {
        if (kind == BENCH_ROOM_SEAMS) {
            add_uneven_tiles(build, faces[i]);
        } else if (kind == BENCH_ROOM_SLIVERS) {
            add_strips(build, faces[i]);
        } else {
            add_part(build, faces[i], whole, whole);
        }
        if (kind == BENCH_ROOM_THIN) {
            add_quad(build, moved_inwards(faces[i], -0.01), faces[i].v, faces[i].u);
        }
    }
}

static void add_stairs(builder *build, double rise)
{
    for (int i = 0; i < STAIR_COUNT; i++) {
        const double x = STAIR_TREAD * i;
        const double tread = i < STAIR_COUNT - 1 ? STAIR_TREAD : 1.9;
        add_quad(build, dvec_of(x, rise * i, -4), side_z, dvec_of(0, rise, 0));
        add_quad(build, dvec_of(x, rise * (i + 1), -4), side_z, dvec_of(tread, 0, 0));
    }
}

static void add_trap(builder *build)
{
    const double k = steepness(build->room);
    switch (build->room->kind) {
    case BENCH_ROOM_CORNER:
        add_quad(build, dvec_of(3.5, 0, 0), dvec_of(-7.5, 0, 7.5 * k), side_y);
        add_quad(build, dvec_of(3.5, 0, 0), side_y, dvec_of(-7.5, 0, -7.5 * k));
        break;
    case BENCH_ROOM_WEDGE:
        add_quad(build, dvec_of(4, 1.2, -4), side_z, dvec_of(-8, 8 * k, 0));
        break;
    case BENCH_ROOM_TROUGH:
        add_quad(build, dvec_of(-4, 0, 0), dvec_of(0, 4, 4 / k), side_x);
        add_quad(build, dvec_of(-4, 0, 0), side_x, dvec_of(0, 4, -4 / k));
        break;
    case BENCH_ROOM_STAIRS:
        add_stairs(build, k);
        break;
    default:
        break;
    }
}

bench_mesh bench_room_mesh(const bench_room *room)
{
    builder build = {room, bench_mesh_reserve(4 * MAX_QUADS, 2 * MAX_QUADS)};
    add_shell(&build);
    add_trap(&build);
    return build.mesh;
}

bench_mesh bench_step_mesh(double height)
{
    const bench_room unmoved = {.heading = {1, 0, 0}};
    const dvec across = {0, 0, 100};
    const dvec along = {50, 0, 0};
    builder build = {&unmoved, bench_mesh_reserve(12, 6)};
    add_quad(&build, dvec_of(-50, 0, -50), across, along);
    add_quad(&build, dvec_of(0, 0, -50), across, dvec_of(0, height, 0));
    add_quad(&build, dvec_of(0, height, -50), across, along);
    return build.mesh;
}
