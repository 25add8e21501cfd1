// What a world makes of one voxel. The parts of a voxel are asked about through their duals:
//
//   a core    is filled if its centre is inside a box or brush;
//   a face    if the line between the two centres beside it meets a surface;
//   an edge   if the square between the four centres round it does, and its rim does not.
//
// Any closed surface therefore cuts every chain of open faces that crosses it, wherever it lies and
// however thin it is, and a line of sight is such a chain. Each part depends on the world alone,
// never on other parts of the grid, so any region can be read again by itself.
#ifndef WDI_VOXEL_SAMPLE_H
#define WDI_VOXEL_SAMPLE_H

#include "voxel/grid.h"

// All of these need IEEE rounding.

/// What stands for the centre of `voxel`: a point a centimetre or two from it.
wd_vec3 wdi_sample_point(wd_voxel voxel);

/// Whether a surface cuts a line as thick as those between samples.
bool wdi_sample_is_cut(const wd_world *world, wd_filter filter, wd_vec3 from, wd_vec3 to);

wdi_parts wdi_sample_parts(const wd_grid *grid, const wd_world *world, wd_voxel voxel);

/// False only if the parts of every voxel in `box` are open.
bool wdi_sample_may_fill(const wd_grid *grid, const wd_world *world, wd_voxel_box box);

/// The voxels whose parts may depend on what is within `bounds`.
wd_voxel_box wdi_sample_reach(wd_bounds bounds);

#endif
