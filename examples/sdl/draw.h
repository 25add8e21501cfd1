// The least drawing that shows the game, in OpenGL 1.1. Your engine has its own.
#ifndef SDL_GAME_DRAW_H
#define SDL_GAME_DRAW_H

#include <wishdir/wishdir.h>

void draw_begin(int width, int height, const wd_camera_state *camera);
void draw_box(wd_bounds box, wd_vec3 colour);
void draw_character(const wd_mover_def *shape, wd_character_pose pose);

#endif
