/* Both print what `hanoi moves N` prints. Usage: baselines recursion|bits N */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void recursion(int n, char source, char target, char spare) {
    if (n == 0) return;
    recursion(n - 1, source, spare, target);
    printf("%c -> %c\n", source, target);
    recursion(n - 1, spare, target, source);
}

static void bits(int n) {
    static char buffer[1 << 16];
    const char *pegs = n % 2 ? "ABC" : "ACB";
    size_t used = 0;
    for (uint64_t k = 1; k >> n == 0; k++) {
        if (used + 7 > sizeof buffer) {
            fwrite(buffer, 1, used, stdout);
            used = 0;
        }
        buffer[used] = pegs[(k & (k - 1)) % 3];
        memcpy(buffer + used + 1, " -> ", 4);
        buffer[used + 5] = pegs[((k | (k - 1)) + 1) % 3];
        buffer[used + 6] = '\n';
        used += 7;
    }
    fwrite(buffer, 1, used, stdout);
}

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    if (strcmp(argv[1], "bits") == 0) bits(atoi(argv[2]));
    else recursion(atoi(argv[2]), 'A', 'C', 'B');
    return 0;
}
