#include "recast_shim.h"

#include "progress.h"

#include <Recast.h>

#include <memory>

namespace {

// In cells. Short sides keep polygons near to the height of the ground.
constexpr float max_wall_error = 1.1f;
constexpr int max_side = 40, least_island = 16, least_region = 400;

// Recast can go on after an error, and leave a hole.
struct reporter : rcContext {
    rp_error *error;
    bool failed = false;
    explicit reporter(rp_error *to) : error(to) {}
    void doLog(const rcLogCategory category, const char *message, const int) override {
        if (category != RC_LOG_ERROR || failed) return;
        failed = true;
        rp_fail(error, RP_ERROR_LIMIT, "cannot be baked; try another \"cell\" (%s)", message);
    }
};

// Recast's filter of ledges is left out, since it takes stairs for them. Erosion keeps bodies back.
bool find_floors(rcContext *context, const rp_recast_job *job, rcCompactHeightfield &floors) {
    const float *min = &job->bounds.min.x, *max = &job->bounds.max.x;
    int width, depth;
    rcCalcGridSize(min, max, job->cell, &width, &depth);
    rcHeightfield solid;
    if (!rcCreateHeightfield(context, solid, width, depth, min, max, job->cell, job->layer) ||
        !rcRasterizeTriangles(context, &job->corners->x, job->walkable, job->triangle_count, solid,
                              job->step))
        return false;
    rcFilterLowHangingWalkableObstacles(context, job->step, solid);
    rcFilterWalkableLowHeightSpans(context, job->height, solid);
    return rcBuildCompactHeightfield(context, job->height, job->step, solid, floors) &&
           rcErodeWalkableArea(context, job->radius, floors);
}

template <typename T> std::unique_ptr<T[], void (*)(void *)> array_of(int count, rp_error *error) {
    return {static_cast<T *>(rp_allocate(nullptr, size_t(count) * sizeof(T), error)), rp_free};
}

rp_navmesh *convert(const rcPolyMesh &mesh, rp_error *error) {
    const auto vertices = array_of<rp_vec3>(mesh.nverts, error);
    const auto indices = array_of<uint32_t>(mesh.npolys * mesh.nvp, error);
    const auto sides = array_of<uint8_t>(mesh.npolys, error);
    if (!vertices || !indices || !sides) return nullptr;
    for (size_t i = 0; i < size_t(mesh.nverts); i++) {
        const unsigned short *v = &mesh.verts[3 * i];
        vertices[i] = {mesh.bmin[0] + float(v[0]) * mesh.cs, mesh.bmin[1] + float(v[1]) * mesh.ch,
                       mesh.bmin[2] + float(v[2]) * mesh.cs};
    }
    for (size_t i = 0, count = 0; i < size_t(mesh.npolys); i++) {
        const unsigned short *polygon = &mesh.polys[2 * i * RP_MAX_NAV_SIDES];
        while (sides[i] < RP_MAX_NAV_SIDES && polygon[sides[i]] != RC_MESH_NULL_IDX)
            indices[count++] = polygon[sides[i]++];
    }
    const rp_navmesh_def def = {vertices.get(), mesh.nverts, indices.get(), sides.get(),
                                mesh.npolys};
    return rp_navmesh_create(&def, nullptr, error);
}

} // namespace

rp_navmesh *rp_recast(const rp_recast_job *job, rp_error *error) {
    reporter context(error);
    rcCompactHeightfield floors;
    rcContourSet contours;
    rcPolyMesh mesh;
    rp_progress_reach(RP_BAKE_FLOORS);
    bool is_built = find_floors(&context, job, floors);
    rp_progress_reach(RP_BAKE_REGIONS);
    is_built = is_built && rcBuildDistanceField(&context, floors) &&
               rcBuildRegions(&context, floors, 0, least_island, least_region);
    rp_progress_reach(RP_BAKE_POLYGONS);
    is_built =
        is_built && rcBuildContours(&context, floors, max_wall_error, max_side, contours) &&
        (contours.nconts == 0 || rcBuildPolyMesh(&context, contours, RP_MAX_NAV_SIDES, mesh));
    if (context.failed) return nullptr;
    if (is_built && mesh.npolys > 0) return convert(mesh, error);
    if (is_built)
        rp_fail(error, RP_ERROR_INVALID, "no solid floor has room for such a body");
    else
        rp_fail(error, RP_ERROR_MEMORY, "out of memory");
    return nullptr;
}
