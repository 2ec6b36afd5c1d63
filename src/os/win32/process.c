#include "base/array.h"
#include "os/system.h"
#include "os/win32/wide.h"

struct cy_process {
    const cy_allocator* allocator;
    HANDLE handle;
    HANDLE input;
};

// The C runtime's rule: backslashes are doubled only where a quotation mark follows them.
static void add_quoted(cy_string* line, const char* argument) {
    cy_string_add(line, line->length ? " \"" : "\"");
    size_t backslashes = 0;
    for (const char* at = argument;; at++) {
        size_t escapes = *at == '"' ? backslashes + 1 : *at ? 0 : backslashes;
        for (size_t i = 0; i < escapes; i++) {
            cy_string_add(line, "\\");
        }
        if (!*at) {
            break;
        }
        backslashes = *at == '\\' ? backslashes + 1 : 0;
        cy_string_append(line, at, 1);
    }
    cy_string_add(line, "\"");
}

static bool spawn(cy_process* process, const char* command_line) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    STARTUPINFOW start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    if (!CreatePipe(&start.hStdInput, &process->input, &inherited, 0)) {
        return false;
    }
    SetHandleInformation(process->input, HANDLE_FLAG_INHERIT, 0);
    start.hStdOutput = start.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    cy_wide line = widen(command_line);
    PROCESS_INFORMATION child;
    bool started = CreateProcessW(NULL, line.text, NULL, NULL, TRUE, 0, NULL, NULL, &start, &child);
    CloseHandle(start.hStdInput);
    if (!started) {
        CloseHandle(process->input);
        return false;
    }
    CloseHandle(child.hThread);
    process->handle = child.hProcess;
    return true;
}

cy_result cy_process_start(const cy_allocator* allocator, const char* const* arguments, cy_process** process,
                           cy_error* error) {
    cy_string line = {.allocator = allocator};
    for (size_t i = 0; arguments[i]; i++) {
        add_quoted(&line, arguments[i]);
    }
    *process = cy_alloc(allocator, sizeof **process);
    bool started = *process && !line.failed && spawn(*process, line.text);
    cy_string_free(&line);
    if (!started) {
        cy_free(allocator, *process);
        *process = NULL;
        return cy_fail(error, CY_UNSUPPORTED, "%s cannot be run: it is not installed", arguments[0]);
    }
    (*process)->allocator = allocator;
    return CY_OK;
}

bool cy_process_write(cy_process* process, const void* bytes, size_t size) {
    DWORD written;
    return WriteFile(process->input, bytes, (DWORD)size, &written, NULL) && written == size;
}

bool cy_process_finish(cy_process* process) {
    CloseHandle(process->input);
    WaitForSingleObject(process->handle, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(process->handle, &status);
    CloseHandle(process->handle);
    cy_free(process->allocator, process);
    return status == 0;
}
