// The colours, depths and measures that the parts of the view share.
#ifndef PRISM_RAID_VIEW_LOOK_H
#define PRISM_RAID_VIEW_LOOK_H

#include <coyote/coyote.h>

#define FIELD_COLOR CY_RGB(0x0c1520)
#define BORDER_COLOR CY_RGB(0x060a11)
#define TEXT_COLOR CY_RGB(0xeaf2ff)
#define QUIET_COLOR CY_RGB(0x7f93ad)
#define ACCENT_COLOR CY_RGB(0x89c7ff)
#define DANGER_COLOR CY_RGB(0xff698d)
#define GOLD_COLOR CY_RGB(0xffcc73)

// The room for the HUD above the field and for the buttons below it, in the field's units.
#define HUD_HEIGHT 66.0f
#define TOOLBAR_HEIGHT 48.0f

// The rules put their units from 3 to 10.
enum {
    Z_NEBULA = -12,
    Z_STARS = -10,
    Z_GLOW = 0,
    Z_TRAILS = 1,
    Z_BURSTS = 20,
    Z_BANNER = 30,
};

#endif
