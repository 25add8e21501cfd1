#include "draw.h"

#include <SDL_opengl.h>

void draw_begin(int width, int height, const wd_camera_state *camera)
{
    glViewport(0, 0, width, height);
    glClearColor(0.62f, 0.76f, 0.9f, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);

    // The corners of the near plane lie within the camera's radius, so they never cut a wall.
    const double top = 0.06;
    const double right = top * width / height;
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glFrustum(-right, right, -top, top, 0.1, 200);

    // OpenGL looks along -z, and a yaw of 0 along +z.
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    glRotatef(wd_degrees(camera->pitch), 1, 0, 0);
    glRotatef(180 - wd_degrees(camera->yaw), 0, 1, 0);
    glTranslatef(-camera->position.x, -camera->position.y, -camera->position.z);
}

void draw_box(wd_bounds box, wd_vec3 colour)
{
    // In a corner's number, bits 1, 2 and 4 pick the high x, y and z.
    static const int faces[6][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                    {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    static const float light[6] = {0.6f, 0.85f, 0.4f, 1, 0.75f, 0.55f};
    glBegin(GL_QUADS);
    for (int face = 0; face < 6; face++) {
        glColor3f(colour.x * light[face], colour.y * light[face], colour.z * light[face]);
        for (int i = 0; i < 4; i++) {
            const int corner = faces[face][i];
            glVertex3f(corner & 1 ? box.max.x : box.min.x, corner & 2 ? box.max.y : box.min.y,
                       corner & 4 ? box.max.z : box.min.z);
        }
    }
    glEnd();
}

void draw_character(const wd_mover_def *shape, wd_character_pose pose)
{
    const float r = 0.7f * shape->radius;
    const float eyes = shape->height - 0.3f;
    glPushMatrix();
    glTranslatef(pose.position.x, pose.position.y + pose.step_offset, pose.position.z);
    glRotatef(wd_degrees(pose.facing), 0, 1, 0);
    draw_box((wd_bounds){{-r, 0, -r}, {r, shape->height, r}}, (wd_vec3){1, 0.5f, 0.15f});
    draw_box((wd_bounds){{-r - 0.02f, eyes, 0}, {r + 0.02f, eyes + 0.15f, r + 0.05f}},
             (wd_vec3){0.1f, 0.15f, 0.25f});
    glPopMatrix();
}
