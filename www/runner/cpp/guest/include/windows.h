// Stands in for the part of the Windows header that console programs use to wait and to time themselves.
#pragma once

#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef unsigned long DWORD;
typedef int BOOL;
#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
#define Sleep(milliseconds) ((void)(milliseconds))
#define SetConsoleOutputCP(page) ((void)(page))
#define GetTickCount() ((DWORD)(clock() / (CLOCKS_PER_SEC / 1000)))
