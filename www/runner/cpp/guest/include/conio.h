// Stands in for the DOS and Windows header. `runtime/stand-ins.cpp` has the functions.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif
int getch(void);
int _getch(void);
int getche(void);
int kbhit(void);
int _kbhit(void);
int clrscr(void);
#ifdef __cplusplus
}
#endif
