// Harmless versions of what lab and contest programs call. They are weak, so a program may define its own.

#include <stdio.h>

#define STAND_IN extern "C" __attribute__((weak))

// No key is waited for.
STAND_IN int getch() { return '\n'; }
STAND_IN int _getch() { return '\n'; }
STAND_IN int getche() { return '\n'; }
STAND_IN int kbhit() { return 1; }
STAND_IN int _kbhit() { return 1; }
STAND_IN int clrscr() { return 0; }
STAND_IN int system(const char*) { return 0; }

// A contest's input and output files are the standard streams here.
STAND_IN FILE* freopen(const char*, const char*, FILE* stream) { return stream; }
