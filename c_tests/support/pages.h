/* Memory between inaccessible guard pages, so that a step outside a buffer crashes the test. */
#ifndef PAGES_H
#define PAGES_H

#include "check.h"

typedef enum { INACCESSIBLE, READ_ONLY, WRITABLE } page_access;

#ifdef _WIN32
#include <windows.h>

static inline size_t get_page_size(void) { return 4096; }

static inline char *reserve_pages(size_t bytes) {
    char *pages = VirtualAlloc(NULL, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_NOACCESS);
    CHECK(pages, "VirtualAlloc");
    return pages;
}

static inline void protect_pages(char *pages, size_t bytes, page_access access) {
    DWORD flags[] = {PAGE_NOACCESS, PAGE_READONLY, PAGE_READWRITE}, previous;
    CHECK(VirtualProtect(pages, bytes, flags[access], &previous), "VirtualProtect");
}

static inline void release_pages(char *pages, size_t bytes) {
    (void)bytes, VirtualFree(pages, 0, MEM_RELEASE);
}
#else
#include <sys/mman.h>
#include <unistd.h>

static inline size_t get_page_size(void) { return (size_t)sysconf(_SC_PAGESIZE); }

static inline char *reserve_pages(size_t bytes) {
    char *pages = mmap(NULL, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(pages != MAP_FAILED, "mmap");
    return pages;
}

static inline void protect_pages(char *pages, size_t bytes, page_access access) {
    const int flags[] = {PROT_NONE, PROT_READ, PROT_READ | PROT_WRITE};
    CHECK(mprotect(pages, bytes, flags[access]) == 0, "mprotect");
}

static inline void release_pages(char *pages, size_t bytes) { munmap(pages, bytes); }
#endif

#endif
