// Rollback netcode. Two peers each run the whole game, and hear of the other's input some ticks
// late. Until then they guess that it has not changed. When a guess turns out wrong, they load the
// snapshot from before it and run those ticks again.
//
// The network is simulated: seeded delays, packets out of order, and one in five lost. Both peers
// must end on the hash of a run with no network at all.
#include <wishdir/wishdir.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    PLAYERS = 2,
    TICKS = 600,
    WINDOW = 16, ///< The most ticks that a peer may run ahead of what it knows.
    LEAST_DELAY = 2,
    MOST_DELAY = 9,
};

static wd_error error;

static void check(wd_status status)
{
    if (status != WD_OK) {
        (void)fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
}

// ---- The game ----------------------------------------------------------------------------------

/// Whole numbers, as they would go over a wire.
typedef struct pad {
    int x, z;
    bool jump;
} pad;

/// What a player does, which changes every third of a second.
static pad read_pad(uint32_t player, uint32_t tick)
{
    wd_random whim = {wd_hash_u32(player, tick / 20)};
    pad held;
    held.x = (int)wd_random_index(&whim, 3) - 1;
    held.z = (int)wd_random_index(&whim, 3) - 1;
    held.jump = wd_random_index(&whim, 4) == 0;
    return held;
}

/// Two characters who block one another, on a turning floor that rises and falls.
static wd_scene *create_game(void)
{
    wd_world *world;
    const wd_world_def empty = wd_world_default();
    check(wd_world_create(&empty, &world, &error));

    const wd_solid slab = wd_solid_box((wd_vec3){-4, -1, -4}, (wd_vec3){4, 0, 4});
    const wd_platform_point stops[] = {{.wait = 1}, {.offset = {0, 2, 0}, .wait = 1}};
    wd_platform_def arena = wd_platform_default();
    check(wd_world_add_model(world, &slab, 1, &arena.model, &error));
    arena.points = stops;
    arena.point_count = 2;
    arena.spin = wd_radians(20);

    wd_actor_def players[PLAYERS];
    for (uint32_t i = 0; i < PLAYERS; i++) {
        players[i] = wd_actor_default(WD_CONTROLLER_CHARACTER);
        players[i].position.x = i == 0 ? -1.0f : 1.0f;
        players[i].blocks = true;
    }

    wd_scene_def def = wd_scene_default();
    def.world = world;
    def.kill_y = -5;
    def.platforms = &arena;
    def.platform_count = 1;
    def.actors = players;
    def.actor_count = PLAYERS;
    wd_scene *scene;
    check(wd_scene_create(&def, &scene, &error));
    return scene;
}

static void step_game(wd_scene *scene, const pad pads[PLAYERS])
{
    for (uint32_t i = 0; i < PLAYERS; i++) {
        const wd_actor_input input = {
            .character = {.wish = {(float)pads[i].x, 0, (float)pads[i].z}, .jump = pads[i].jump}};
        check(wd_scene_set_input(scene, i, &input, &error));
    }
    check(wd_scene_step(scene, &error));
}

/// Returns its last hash.
static uint64_t end_game(wd_scene *scene)
{
    const uint64_t hash = wd_scene_hash(scene);
    wd_world *world = wd_scene_describe(scene).world;
    wd_scene_destroy(scene);
    wd_world_destroy(world);
    return hash;
}

// ---- A peer ------------------------------------------------------------------------------------

typedef struct peer {
    uint32_t player;
    wd_scene *scene;
    uint32_t tick;            ///< The next to run.
    uint32_t known;           ///< It has the other's pad for every tick before this one.
    pad pads[TICKS][PLAYERS]; ///< From `known` on, the other's are guesses.
    void *snapshots[WINDOW];  ///< From just before each of the latest ticks.
    size_t sizes[WINDOW];
    uint32_t rollbacks, ticks_rerun;
} peer;

/// It repeats the latest pads, so that a lost packet needs no answer.
typedef struct packet {
    uint32_t first, end; ///< The ticks that it covers.
    pad pads[2 * WINDOW];
    uint32_t arrives; ///< The link's own: the frame in which it does, or 0 for never.
} packet;

static void run_tick(peer *self)
{
    const uint32_t other = 1 - self->player;
    const uint32_t slot = self->tick % WINDOW;
    check(wd_scene_save(self->scene, self->snapshots[slot], wd_scene_snapshot_capacity(self->scene),
                        &self->sizes[slot], &error));
    if (self->tick >= self->known && self->known > 0) {
        self->pads[self->tick][other] = self->pads[self->known - 1][other];
    }
    step_game(self->scene, self->pads[self->tick++]);
}

static void roll_back(peer *self, uint32_t to)
{
    const uint32_t present = self->tick;
    check(
        wd_scene_load(self->scene, self->snapshots[to % WINDOW], self->sizes[to % WINDOW], &error));
    self->tick = to;
    while (self->tick < present) {
        run_tick(self);
    }
    self->rollbacks++;
    self->ticks_rerun += present - to;
}

static void receive(peer *self, const packet *news)
{
    uint32_t first_wrong = self->tick;
    for (; self->known >= news->first && self->known < news->end; self->known++) {
        const pad real = news->pads[self->known - news->first];
        pad *guess = &self->pads[self->known][1 - self->player];
        const bool wrong = real.x != guess->x || real.z != guess->z || real.jump != guess->jump;
        if (wrong && self->known < first_wrong) {
            first_wrong = self->known;
        }
        *guess = real;
    }
    if (first_wrong < self->tick) {
        roll_back(self, first_wrong);
    }
}

/// Runs a tick, unless that would leave a guess with no snapshot to go back to.
static packet advance(peer *self)
{
    if (self->tick < TICKS && self->tick < self->known + WINDOW) {
        self->pads[self->tick][self->player] = read_pad(self->player, self->tick);
        run_tick(self);
    }
    packet news = {.first = self->tick > 2 * WINDOW ? self->tick - 2 * WINDOW : 0,
                   .end = self->tick};
    for (uint32_t tick = news.first; tick < news.end; tick++) {
        news.pads[tick - news.first] = self->pads[tick][self->player];
    }
    return news;
}

// ---- The match ---------------------------------------------------------------------------------

static bool is_done(const peer *self)
{
    return self->tick == TICKS && self->known == TICKS;
}

static void play_over_link(peer peers[PLAYERS])
{
    static packet under_way[PLAYERS][MOST_DELAY + 1]; // To each peer.
    wd_random link = {7};
    for (uint32_t frame = 1; !is_done(&peers[0]) || !is_done(&peers[1]); frame++) {
        for (uint32_t i = 0; i < PLAYERS; i++) {
            for (size_t slot = 0; slot <= MOST_DELAY; slot++) {
                if (under_way[i][slot].arrives == frame) {
                    receive(&peers[i], &under_way[i][slot]);
                }
            }
            packet news = advance(&peers[i]);
            const uint32_t delay =
                LEAST_DELAY + wd_random_index(&link, MOST_DELAY - LEAST_DELAY + 1);
            news.arrives = wd_random_index(&link, 5) == 0 ? 0 : frame + delay;
            under_way[1 - i][frame % (MOST_DELAY + 1)] = news;
        }
    }
}

static uint64_t play_on_one_machine(void)
{
    wd_scene *scene = create_game();
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        step_game(scene, (const pad[]){read_pad(0, tick), read_pad(1, tick)});
    }
    return end_game(scene);
}

int main(void)
{
    static peer peers[PLAYERS];
    for (uint32_t i = 0; i < PLAYERS; i++) {
        peers[i].player = i;
        peers[i].scene = create_game();
        for (size_t slot = 0; slot < WINDOW; slot++) {
            peers[i].snapshots[slot] = malloc(wd_scene_snapshot_capacity(peers[i].scene));
        }
    }
    play_over_link(peers);

    const uint64_t expected = play_on_one_machine();
    printf("no delay: hash %016" PRIx64 "\n", expected);
    bool agree = true;
    for (uint32_t i = 0; i < PLAYERS; i++) {
        const uint64_t hash = end_game(peers[i].scene);
        printf("peer %" PRIu32 ":   hash %016" PRIx64 ", after %" PRIu32
               " rollbacks that ran %" PRIu32 " ticks again\n",
               i, hash, peers[i].rollbacks, peers[i].ticks_rerun);
        agree = agree && hash == expected;
        for (size_t slot = 0; slot < WINDOW; slot++) {
            free(peers[i].snapshots[slot]);
        }
    }
    printf(agree ? "The peers agree with it.\n" : "The peers are out of step.\n");
    return agree ? EXIT_SUCCESS : EXIT_FAILURE;
}
