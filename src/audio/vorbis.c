// The one place where stb_vorbis is compiled.
#include "audio/vorbis.h"
