// The distance between two hulls, by Gilbert, Johnson and Keerthi's method. It is done in doubles,
// so that a gap of a tenth of a millimetre from a floor of many metres still has a true direction.
#include "collide/hull.h"

#include "collide/box_math.h"

enum { MOST_STEPS = 32 };

#define FLAT 1e-14       // a squared sine: an edge that adds less to a simplex adds no dimension
#define NO_GAP 1e-14     // square metres
#define NO_PROGRESS 1e-9 // the share of a squared distance that is not worth another step
#define NO_NORMAL 1e-6   // metres; hulls that are nearer show no direction between them

// A vector of doubles.
typedef struct fine {
    double x, y, z;
} fine;

static fine fine_of(rp_vec3 v) {
    return (fine){v.x, v.y, v.z};
}

static rp_vec3 coarse(fine v, double scale) {
    return rp_vec((float)(v.x * scale), (float)(v.y * scale), (float)(v.z * scale));
}

static fine plus(fine a, fine b, double scale) {
    return (fine){a.x + b.x * scale, a.y + b.y * scale, a.z + b.z * scale};
}

static double dot(fine a, fine b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

rp_hull rp_hull_of_box(const rp_box *box, const rp_matrix *place) {
    const float half[3] = {box->half.x, box->half.y, box->half.z};
    rp_hull hull = {{rp_matrix_point(place, box->center)}, 1};
    for (int axis = 0; axis < 3; axis++) {
        if (half[axis] == 0) continue;
        const rp_vec3 arm = rp_matrix_vector(place, rp_scale(box->axes[axis], half[axis]));
        for (int i = 0; i < hull.count; i++) {
            hull.points[hull.count + i] = rp_add(hull.points[i], arm);
            hull.points[i] = rp_sub(hull.points[i], arm);
        }
        hull.count *= 2;
    }
    return hull;
}

rp_hull rp_hull_of_triangle(const rp_vec3 corners[3], const rp_matrix *place) {
    rp_hull hull = {.count = 3};
    for (int i = 0; i < 3; i++) hull.points[i] = rp_matrix_point(place, corners[i]);
    return hull;
}

// A point of the still hull, and the way from it to a point of the other.
typedef struct span {
    fine start, way;
} span;

// Some spans, and the shortest that lies between them.
typedef struct simplex {
    span spans[4];
    int count;
    span shortest;
} simplex;

// Finds the shortest span on the line, plane or space through the simplex, by solving for the
// weight of each edge. False if that is outside.
static bool project(simplex *s) {
    const span base = s->spans[0];
    const int n = s->count - 1;
    fine edges[3];
    double rows[3][4];
    for (int i = 0; i < n; i++) edges[i] = plus(s->spans[i + 1].way, base.way, -1);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) rows[i][j] = dot(edges[i], edges[j]);
        rows[i][n] = -dot(edges[i], base.way);
    }
    for (int i = 0; i < n; i++) {
        if (!(rows[i][i] > FLAT * dot(edges[i], edges[i]))) return false;
        for (int other = 0; other < n; other++) {
            if (other == i) continue;
            const double share = rows[other][i] / rows[i][i];
            for (int j = i; j <= n; j++) rows[other][j] -= share * rows[i][j];
        }
    }
    double rest = 1;
    s->shortest = base;
    for (int i = 0; i < n; i++) {
        const double weight = rows[i][n] / rows[i][i];
        if (weight < 0) return false;
        rest -= weight;
        s->shortest.way = plus(s->shortest.way, edges[i], weight);
        s->shortest.start =
            plus(s->shortest.start, plus(s->spans[i + 1].start, base.start, -1), weight);
    }
    return rest >= 0;
}

static double square_of(const simplex *s) {
    return dot(s->shortest.way, s->shortest.way);
}

// Tries a new span with each choice of the old ones. False if none gives a shorter.
static bool improve(simplex *best, span added) {
    const simplex old = *best;
    for (int chosen = 0; chosen < 1 << old.count; chosen++) {
        simplex tried;
        tried.spans[0] = added;
        tried.count = 1;
        for (int i = 0; i < old.count; i++)
            if (chosen >> i & 1) tried.spans[tried.count++] = old.spans[i];
        if (project(&tried) && square_of(&tried) < square_of(best)) *best = tried;
    }
    return square_of(best) < square_of(&old);
}

static fine farthest(const rp_hull *hull, fine way, double sign) {
    fine best = fine_of(hull->points[0]);
    for (int i = 1; i < hull->count; i++) {
        const fine point = fine_of(hull->points[i]);
        if (sign * dot(point, way) > sign * dot(best, way)) best = point;
    }
    return best;
}

static span shortest_span(const rp_hull *mover, fine shift, const rp_hull *still) {
    const fine start = fine_of(still->points[0]);
    const span first = {start, plus(plus(fine_of(mover->points[0]), shift, 1), start, -1)};
    simplex s = {{first}, 1, first};
    for (int step = 0; step < MOST_STEPS && s.count < 4 && square_of(&s) > NO_GAP; step++) {
        const fine way = s.shortest.way, from = farthest(still, way, 1);
        const span next = {from, plus(plus(farthest(mover, way, -1), shift, 1), from, -1)};
        if (dot(next.way, way) >= square_of(&s) * (1 - NO_PROGRESS) || !improve(&s, next)) break;
    }
    return s.shortest;
}

// Each step goes as far as the plane between the two allows, so it never passes the touch.
bool rp_hull_cast(const rp_hull *mover, float radius, rp_vec3 motion, const rp_hull *still,
                  rp_level_hit *hit) {
    double fraction = 0;
    for (int step = 0;; step++) {
        const span s = shortest_span(mover, plus((fine){0}, fine_of(motion), fraction), still);
        const double distance = __builtin_sqrt(dot(s.way, s.way)), gap = distance - radius;
        if (gap <= RP_TOUCH_TOLERANCE || step == MOST_STEPS) {
            hit->fraction = (float)fraction;
            hit->point = coarse(s.start, 1);
            hit->normal = distance > NO_NORMAL ? coarse(s.way, 1 / distance)
                                               : rp_normalize(rp_scale(motion, -1));
            return true;
        }
        const double closing = -dot(s.way, fine_of(motion)) / distance;
        if (!(closing > 0)) return false;
        fraction += (gap - RP_TOUCH_TOLERANCE / 2) / closing;
        if (fraction > 1 || (float)fraction > hit->fraction) return false;
    }
}
