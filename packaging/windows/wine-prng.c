// Wine 8 lacks bcryptprimitives.dll, from which Go takes its random bytes. This
// stand-in goes only into the prefix that check.sh makes, never into a package.
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) { return RtlGenRandom(bytes, (ULONG)count); }
