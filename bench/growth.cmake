# Each growth/NAME.c is a subject that defines `void growth_NAME(bench* run)`.
coyote_find_files(subjects growth/*.c)
target_sources(bench PRIVATE ${subjects})

set(subject_list "#define GROWTH_SUBJECTS(X)")
set(subject_declarations)
foreach(subject IN LISTS subjects)
  get_filename_component(subject ${subject} NAME_WE)
  string(APPEND subject_list " X(${subject})")
  string(APPEND subject_declarations "void growth_${subject}(bench* run);\n")
endforeach()
file(CONFIGURE OUTPUT growth_subjects.h CONTENT "${subject_list}\n${subject_declarations}")
