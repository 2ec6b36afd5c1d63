#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "os/platform.h"
#include "os/win32/wide.h"

static bool check(BOOL succeeded) {
    if (!succeeded) {
        DWORD cause = GetLastError();
        bool missing = cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND;
        errno = missing ? ENOENT : cause == ERROR_DISK_FULL ? ENOSPC : EACCES;
    }
    return succeeded;
}

FILE* cy_os_open(const char* path, const char* mode) {
    return _wfopen(widen(path).text, widen(mode).text);
}

FILE* cy_os_standard_output(void) {
    _setmode(_fileno(stdout), _O_BINARY);
    return stdout;
}

FILE* cy_os_open_draft(const char* path, cy_string* target, cy_string* temporary) {
    cy_string_add(target, path);
    // The address tells apart the drafts that one process has open.
    cy_string_format(temporary, "%.*s.coyote-%lu-%x.part", (int)(cy_path_name(path) - path), path,
                     GetCurrentProcessId(), (unsigned)(uintptr_t)temporary);
    if (target->failed || temporary->failed) {
        errno = ENOMEM;
        return NULL;
    }
    return cy_os_open(temporary->text, "wb");
}

bool cy_os_close_draft(FILE* file, const char* temporary) {
    (void)temporary;
    bool synced = _commit(_fileno(file)) == 0;
    return fclose(file) == 0 && synced;
}

bool cy_os_rename(const char* from, const char* to) {
    DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    return check(MoveFileExW(widen(from).text, widen(to).text, flags));
}

bool cy_os_make_folder(const char* path) {
    return _wmkdir(widen(path).text) == 0;
}

intptr_t cy_os_try_lock(const char* path) {
    char name[CY_WIDE_LENGTH];
    snprintf(name, sizeof name, "%s/.lock", path);
    HANDLE lock = CreateFileW(widen(name).text, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS,
                              FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE, NULL);
    errno = GetLastError() == ERROR_SHARING_VIOLATION ? EWOULDBLOCK : EACCES;
    return (intptr_t)lock;
}

void cy_folder_unlock(intptr_t lock) {
    if (lock != -1) {
        CloseHandle((HANDLE)lock); // NOLINT(performance-no-int-to-ptr)
    }
}

bool cy_os_list(const char* path, bool (*visit)(void* user, const char* name), void* user) {
    char pattern[CY_WIDE_LENGTH];
    snprintf(pattern, sizeof pattern, "%s/*", path);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(widen(pattern).text, &entry);
    if (!check(search != INVALID_HANDLE_VALUE)) {
        return false;
    }
    char name[3 * MAX_PATH];
    do {
        narrow(entry.cFileName, name, sizeof name);
    } while (visit(user, name) && FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}

cy_file_info cy_file_inspect(const char* path) {
    if (_stricmp(path, "NUL") == 0 || _stricmp(path, "CON") == 0) {
        return (cy_file_info){.kind = CY_FILE_SPECIAL};
    }
    WIN32_FILE_ATTRIBUTE_DATA data;
    if (!GetFileAttributesExW(widen(path).text, GetFileExInfoStandard, &data)) {
        return (cy_file_info){0};
    }
    // File times count tenths of a microsecond from 1601, which overflows as nanoseconds.
    const int64_t ticks_before_1970 = INT64_C(116444736000000000);
    int64_t ticks = (int64_t)data.ftLastWriteTime.dwHighDateTime << 32 | data.ftLastWriteTime.dwLowDateTime;
    return (cy_file_info){
        .kind = data.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? CY_FILE_FOLDER : CY_FILE_PLAIN,
        .size = (uint64_t)data.nFileSizeHigh << 32 | data.nFileSizeLow,
        .modified = (int64_t)((uint64_t)(ticks - ticks_before_1970) * 100),
    };
}

bool cy_file_remove(const char* path) {
    cy_wide wide = widen(path);
    return DeleteFileW(wide.text) || RemoveDirectoryW(wide.text);
}

static DWORD find_known(cy_known_path which, wchar_t* path) {
    switch (which) {
    case CY_PATH_CURRENT_FOLDER:
        return GetCurrentDirectoryW(CY_WIDE_LENGTH, path);
    case CY_PATH_PROGRAM:
        return GetModuleFileNameW(NULL, path, CY_WIDE_LENGTH);
    default:
        return GetEnvironmentVariableW(L"APPDATA", path, CY_WIDE_LENGTH);
    }
}

bool cy_path_known(cy_known_path which, cy_string* path) {
    cy_wide wide;
    char found[3 * CY_WIDE_LENGTH];
    DWORD length = find_known(which, wide.text);
    if (length == 0 || length >= CY_WIDE_LENGTH || !narrow(wide.text, found, sizeof found)) {
        return false;
    }
    for (char* slash = strchr(found, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    cy_string_add(path, found);
    return !path->failed;
}
