# cmake/Checks.cmake builds each example and runs it for its exit status. This checks what it prints.
function(wishdir_expect_output name pattern)
  if(NOT MSVC)
    # Examples pass floats to printf, as a game would.
    target_compile_options(example.${name} PRIVATE -Wno-double-promotion)
  endif()
  add_test(NAME example.${name}.output COMMAND example.${name})
  set_tests_properties(example.${name}.output PROPERTIES PASS_REGULAR_EXPRESSION "${pattern}")
endfunction()

# At 5 m/s, lagging by the 0.06 s of smoothing, it has run 9.7 m after 2 s. The ledge is 1 m high.
wishdir_expect_output(hello
  "tick  60: x 4.7, y 1.3, in the air.*tick 120: x 9.7, y 1.0, running")

# The wall is at z = 6. The hero stops its radius short of it, and the camera its own.
wishdir_expect_output(game_loop
  "jumped in tick 16.*frame 288: hero at y 0.0, z 5.7. camera at z 5.8")

# At u = 89 a frame adds a^2 + 2 a V cos u to the speed squared, where a is 25, or 20 on a key's
# first frame. From 250, eleven frames give 267.0. A ducked landing comes in frame 73.
wishdir_expect_output(long_jump "frame 110: speed 267.0, u -89.0, gain .1.61.*73 frames in the air")

# Skill 10 hits a level human at 10 m 0.268 of the time, and grazes 0.138. The wall takes no true
# hits, and a little over half of the grazes.
wishdir_expect_output(shoot "hard: hit 0.26[6-8], graze 0.06")

# A key is flagged from its second wrong frame.
wishdir_expect_output(coach
  "frame 101: forward key held.*frame 116: both strafe keys down.*.frames 101 to 102. cost")

# To stop after 28 m at 0.098 m/s^2 takes sqrt(2 * 28 / 0.098) seconds.
wishdir_expect_output(curling "should stop after 23.905 s.*it stops after 23.905 s at z 28.000")

# Each player changes course 30 times, and nearly every change is a wrong guess for the other.
wishdir_expect_output(rollback "after [23][0-9] rollbacks.*after [23][0-9] rollbacks.*The peers agree")
