// What every command promises of the files that it writes.
#define _XOPEN_SOURCE 700

#include "support/command.h"
#include "support/demos.h"
#include "support/testing.h"

#ifdef _WIN32

int main(void)
{
    return 0;
}

#else

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

/// In JSON. It tries a spreadsheet, a page, a terminal and the folder above.
#define NAME "=1+1</script><x-evil a=\\\"'>\\u001b[2J\\u009b/../../escaped"
#define FILE_NAME "=<x-evil>\x1b[2J"
#define BOX "\"box\": {\"min\": [-1, 0, -1], \"max\": [1, 1, 1]}"

static const char SCENE[] = "../" FILE_NAME ".json";
static const char JUMP[] = "../" FILE_NAME "jump.json";
static const char DEMO[] = "../" FILE_NAME ".dem";
static const char DRAWING[] = "../" FILE_NAME ".svg";

typedef struct use {
    const char *outputs[5];
    const char *arguments[14];
} use;

/// Every output of every command.
static const use uses[] = {
    {{"t.csv", "r.html", "s"},
     {"run", SCENE, "--ticks=20", "--trace=t.csv", "--report=r.html", "--save=s"}},
    {{"t.csv", "r.html"},
     {"replay", DEMO, "--map", JUMP, "--names", "--trace=t.csv", "--report=r.html"}},
    {{"j.csv", "r.html"}, {"jumps", JUMP, "--csv=j.csv", "--report=r.html"}},
    {{"o.json", "o_inputs.csv", "r.html"},
     {"optimize", "--strafes=1", "--msec=50", "--scene=o.json", "--report=r.html"}},
    {{"m.obj", "m.mtl", "m_texture.png", "r.html"}, {"track", SCENE, "-om.obj", "--report=r.html"}},
    {{"m.glb"}, {"track", DRAWING, "-om.glb"}},
    {{"m.svg"}, {"track", DRAWING, "-om.svg"}},
    {{"m.vbuf", "m_texture.png"}, {"track", DRAWING, "--piece=1", "-om.vbuf"}},
    {{"r.html"}, {"shoot", SCENE, "--from=a", "--at=b", "--shots=9", "--report=r.html"}},
    {{"r.html"},
     {"throw", "--from=0,2,0", "--to=5,0,0", "--speed=9", "--level", SCENE, "--report=r.html"}},
    {{"r.html"}, {"slide", "--speed=2", "--kinetic=0.5", "--report=r.html"}},
    {{NULL}, {"info", "--names", "--text", SCENE, DEMO, DRAWING}},
    {{NULL}, {"run", SCENE, "--ticks=20", "--json"}},
};

/// The inputs lie in the scratch folder, and the commands run in an empty one inside it.
static int write_inputs(void **unused)
{
    (void)unused;
    assert_int_equal(mkdir(scratch_path("out"), 0700), 0);
    assert_int_equal(chdir(scratch_path("out")), 0);
    scratch_file(
        FILE_NAME ".json",
        "{\"wishdir\": 1, \"materials\": {\"" NAME "\": {}}, \"level\": ["
        "{\"name\": \"" NAME "\", \"track\": [[-9, 0], [9, 0]], \"width\": 9, \"material\": \"" NAME
        "\"},"
        "{\"name\": \"" NAME "\", \"contents\": \"trigger\", " BOX "}],"
        "\"platforms\": [{\"name\": \"" NAME "p\", " BOX ", \"position\": [0, 5, 0], \"spin\": 9}],"
        "\"obstacles\": [{\"name\": \"" NAME "o\", " BOX ", \"position\": [5, 0, 3]}],"
        "\"volumes\": [{\"name\": \"" NAME "v\", " BOX "}],"
        "\"actors\": [{\"name\": \"" NAME "\", \"follow\": \"" NAME "\"},"
        "{\"name\": \"a\", \"controller\": \"combatant\", \"position\": [-3, 0, 0]},"
        "{\"name\": \"b\", \"controller\": \"combatant\", \"position\": [3, 0, 0]},"
        "{\"name\": \"" NAME "c\", \"controller\": \"combatant\", \"position\": [5, 0, 0]}],"
        "\"shots\": [{\"from\": \"" NAME "c\", \"at\": \"a\"}]}");
    scratch_file(FILE_NAME "jump.json",
                 "{\"wishdir\": 1, \"units\": \"goldsrc\", \"level\": [{\"box\": {\"min\": [-4000, "
                 "-4000, -64], \"max\": [4000, 4000, 0]}}], \"actors\": [{\"name\": \"" NAME
                 "\", \"inputs\": \"jump.csv\"}]}");
    scratch_file("jump.csv", "repeat,forwardmove,buttons\n60,400,8\n1,400,10\n90,0,0\n");
    scratch_file(FILE_NAME ".svg", "<svg xmlns='http://www.w3.org/2000/svg'>"
                                   "<path id='&lt;x-evil&gt;&#x9b;' d='M0 0H90V90'/></svg>");
    test_demo made = record_demo(&(demo_script){.commands = 80, .map = "../<x-evil>\x1b[2J"});
    scratch_bytes(FILE_NAME ".dem", made.file.bytes, made.file.size);
    release_demo(&made);
    return 0;
}

static size_t count_entries(const char *path)
{
    DIR *folder = opendir(path);
    assert_non_null(folder);
    size_t count = 0;
    while (readdir(folder) != NULL) {
        count++;
    }
    assert_int_equal(closedir(folder), 0);
    return count - 2;
}

static void assert_cannot_steer_a_terminal(const char *text)
{
    assert_null(strchr(text, '\x1b'));
    assert_null(strstr(text, "\xc2\x9b"));
}

static void assert_is_inert(const char *name, const char *text)
{
    if (strstr(name, ".html") != NULL || strstr(name, ".svg") != NULL) {
        assert_cannot_steer_a_terminal(text);
        assert_null(strstr(text, "<x-evil"));
    } else if (strstr(name, ".csv") != NULL) {
        assert_cannot_steer_a_terminal(text);
        assert_true(strstr(text, ",=") == NULL && strstr(text, "\"=") == NULL);
    }
}

/// Replaces each output with "old", and returns the size of the largest.
static size_t run_and_inspect(const use *one)
{
    const size_t beside = count_entries("..");
    const command_result *result = run_wishdir(NULL, one->arguments);
    assert_exit(result, 0);
    assert_cannot_steer_a_terminal(result->out);
    assert_cannot_steer_a_terminal(result->err);
    assert_int_equal(count_entries(".."), beside);
    size_t largest = 0;
    for (const char *const *name = one->outputs; *name != NULL; name++) {
        size_t size = 0;
        const char *text = file_content(*name, &size);
        assert_non_null(text);
        assert_is_inert(*name, text);
        largest = size > largest ? size : largest;
        char inside[32];
        (void)snprintf(inside, sizeof inside, "out/%s", *name);
        scratch_file(inside, "old");
    }
    return largest;
}

static void assert_only_old_files_and_remove_them(const use *one)
{
    for (const char *const *name = one->outputs; *name != NULL; name++) {
        assert_string_equal(file_content(*name, NULL), "old");
        assert_int_equal(remove(*name), 0);
    }
    assert_int_equal(count_entries("."), 0);
}

/// A limit on the size of a file stands in for the disk.
static void run_out_of_room(const use *one, size_t room)
{
    struct rlimit before;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &before), 0);
    // The limit would also cut gcov's files short.
    assert_int_equal(setenv("GCOV_PREFIX", scratch_path("counts"), 1), 0);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, before.rlim_max}), 0);
    const command_result *result = run_wishdir(NULL, one->arguments);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &before), 0);
    assert_int_equal(unsetenv("GCOV_PREFIX"), 0);
    assert_exit(result, 1);
    assert_contains(result->err, "cannot write");
}

// The two share their runs, which are most of this program's time.
TEST(names_stay_text_and_a_disk_that_lacks_one_byte_keeps_every_old_file)
{
    for (const use *one = uses; one < uses + COUNT_OF(uses); one++) {
        const size_t largest = run_and_inspect(one);
        if (largest > 0) {
            run_out_of_room(one, largest - 1);
        }
        assert_only_old_files_and_remove_them(one);
    }
}

TEST(an_interrupt_keeps_the_old_files_and_leaves_no_other)
{
    const use endless = {
        {"t.csv", "r.html", "s"},
        {"run", JUMP, "--ticks=1000000000", "--trace=t.csv", "--report=r.html", "--save=s"}};
    const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        scratch_file("out/t.csv", "old");
        scratch_file("out/r.html", "old");
        scratch_file("out/s", "old");
        assert_true(signal(signals[i], SIG_DFL) != SIG_ERR); // Else the command might ignore it.
        assert_exit(interrupt_wishdir(endless.arguments, ".wishdir-2.tmp", signals[i]),
                    128 + signals[i]);
        assert_only_old_files_and_remove_them(&endless);
    }
}

TEST(what_an_error_quotes_cannot_steer_the_terminal)
{
    const char *const scenes[] = {
        "{\"wishdir\": 1, \"" NAME "\": 1}",
        "{\"wishdir\": 1, \"level\": [{\"mesh\": \"" NAME "\"}]}",
        "{\"wishdir\": 1, \"actors\": [{\"controller\": \"" NAME "\"}]}",
        "{\"wishdir\": 1, \"actors\": [{\"name\": \"" NAME "\"}, {\"name\": \"" NAME "\"}]}",
    };
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        const command_result *result =
            WISHDIR("info", "--json", scratch_file(FILE_NAME "bad.json", scenes[i]));
        assert_exit(result, 1);
        assert_contains(result->err, "=1+1");
        assert_cannot_steer_a_terminal(result->out);
        assert_cannot_steer_a_terminal(result->err);
    }
}

TEST(a_file_alone_cannot_ask_for_days_or_gigabytes)
{
    scratch_file("slow.csv", "repeat,msec,forwardmove\n5000,255,0\n");
    const char *scene =
        scratch_file("slow.json", "{\"wishdir\": 1, \"dt\": 0.0001, \"actors\": "
                                  "[{\"controller\": \"hl\", \"inputs\": \"slow.csv\"}]}");
    assert_contains(WISHDIR("run", scene)->err, "to run more than 10000000, give --ticks");
    assert_exit(WISHDIR("run", scene, "--ticks=5"), 0);
    assert_contains(WISHDIR("jumps", scene)->err, "more than 10000000 ticks");
    const char *path = scratch_file("far.csv", "x,y\n0,0\n1e8,0\n");
    assert_contains(WISHDIR("track", path, "--simple", "--width=999")->err, "give --piece 8");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_stay_text_and_a_disk_that_lacks_one_byte_keeps_every_old_file),
        cmocka_unit_test(an_interrupt_keeps_the_old_files_and_leaves_no_other),
        cmocka_unit_test(what_an_error_quotes_cannot_steer_the_terminal),
        cmocka_unit_test(a_file_alone_cannot_ask_for_days_or_gigabytes),
    };
    return cmocka_run_group_tests(tests, write_inputs, NULL);
}

#endif
