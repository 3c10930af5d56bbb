#include <riposte/app.h>

int main(int argc, char **argv) {
    return rp_main(argc, argv, NULL);
}
