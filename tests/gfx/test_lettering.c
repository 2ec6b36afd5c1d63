// Fonts of pictures, and rich text.
#include <coyote/dialogue_box.h>
#include <coyote/text.h>

#include "base/array.h"
#include "gfx/stage.h"
#include "support/program.h"

// Two cells of 8 by 8, with bars 2 and 4 wide.
static cy_color paint_bars(int x, int y) {
    return y < 6 && (x < 2 || (x >= 8 && x < 12)) ? CY_WHITE : 0;
}

static const cy_font grid = {&cy_glyph_grid,   "bars.png",         .cell_width = 8,
                             .cell_height = 8, .characters = "AB", .proportional = true};

static cy_bitmap lettered(cy_text_def def, const char* text) {
    def.position = cy_vec(4, 4);
    cy_draw_text(begin_frame(), &def, "%s", text);
    return end_picture(stage.canvas);
}

TEST(a_grid_is_drawn_pixel_for_pixel_and_revealed_in_place) {
    open_stage(NULL, NULL);
    put_image("bars.png", 16, 8, paint_bars);
    cy_bitmap picture = lettered((cy_text_def){.font = &grid}, "ABA");
    assert_box(picture, 4, 4, 10, 6);
    assert_int_equal(count_pixels(picture, WHITE, 0), 8 * 6);
    assert_int_equal(count_pixels(lettered((cy_text_def){.font = &grid, .size = 24}, "ABA"), WHITE, 0),
                     9 * 8 * 6);
    cy_rect whole = lit_box(lettered((cy_text_def){.font = &grid, .align = CY_ALIGN_CENTER}, "AA"));
    assert_box(lettered((cy_text_def){.font = &grid, .align = CY_ALIGN_CENTER, .unrevealed = 0.5f}, "AA"),
               whole.x, 4, 2, 6);
}

TEST(bmfont_gives_one_picture_from_its_three_forms) {
    static const char plain[] =
        "info face=\"Bars\" size=8\r\ncommon lineHeight=8 base=6 pages=1\r\npage id=0 file=\"bars.png\"\r\n"
        "char id=65 x=0 y=0 width=2 height=6 xoffset=0 yoffset=0 xadvance=6 page=0 chnl=15\r\nkerning "
        "first=65 second=65 amount=-1\r\n";
    static const char xml[] =
        "<font><info size='8'/><common lineHeight='8' base='6'/><pages><page id='0' file='bars.png'/></pages>"
        "<chars><char id='65' x='0' y='0' width='2' height='6' xoffset='0' yoffset='0' xadvance='6' page='0' "
        "chnl='15'/></chars>"
        "<kernings><kerning first='65' second='65' amount='-1'/></kernings></font>";
    static const char binary[] = "BMF\3"
                                 "\1\17\0\0\0"
                                 "\10\0\0\0\144\0\1\0\0\0\0\0\0\0\0"
                                 "\2\17\0\0\0"
                                 "\10\0\6\0\20\0\10\0\1\0\0\0\0\0\0"
                                 "\3\11\0\0\0"
                                 "bars.png\0"
                                 "\4\24\0\0\0"
                                 "A\0\0\0\0\0\0\0\2\0\6\0\0\0\0\0\6\0\0\17"
                                 "\5\12\0\0\0"
                                 "A\0\0\0A\0\0\0\377\377";
    static const cy_font fonts[] = {{&cy_bmfont, "a.fnt", plain, sizeof plain - 1},
                                    {&cy_bmfont, "b.fnt", xml, sizeof xml - 1},
                                    {&cy_bmfont, "c.fnt", binary, sizeof binary - 1}};
    open_stage(NULL, NULL);
    put_image("bars.png", 16, 8, paint_bars);
    for (size_t i = 0; i < CY_COUNT(fonts); i++) {
        assert_box(lettered((cy_text_def){.font = &fonts[i]}, "AA"), 4, 4, 7, 6);
    }
    assert_int_equal(stage.logged, 0);

    static const cy_font cut = {&cy_bmfont, "cut.fnt", binary, sizeof binary - 4};
    cy_error error;
    assert_result(cy_font_prepare(stage.canvas, &cut, &error), CY_FONT_INVALID);
    assert_contains(error.message, "cut.fnt");
}

TEST(tags_colour_letters_and_show_icons_but_not_in_plain_or_escaped_text) {
    open_stage(NULL, NULL);
    put_image("bars.png", 16, 8, paint_bars);
    load_sheet("pair");
    cy_bitmap picture =
        lettered((cy_text_def){.font = &grid, .rich = true}, "A[color=#ff0000]B[/color]A[icon=pair:1]");
    assert_int_equal(count_pixels(picture, RED, 0), 4 * 6);
    assert_int_equal(count_pixels(picture, WHITE, 0), 4 * 6);
    assert_true(count_pixels(picture, GREEN, 0) > 30);

    char escaped[64];
    const char* typed = "[b]\\[x";
    picture = lettered((cy_text_def){.size = 12}, typed);
    assert_int_equal(count_differences(picture,
                                       lettered((cy_text_def){.size = 12, .rich = true},
                                                cy_escape_rich_text(typed, escaped, sizeof escaped)),
                                       0),
                     0);
}

TEST(a_wave_moves_with_time_unless_motion_is_reduced) {
    open_stage(NULL, NULL);
    for (int calm = 0; calm < 2; calm++) {
        stage.setup.calm = calm;
        cy_bitmap before = lettered((cy_text_def){.rich = true}, "[wave]Hello");
        run_steps(10);
        assert_int_equal(
            count_differences(before, lettered((cy_text_def){.rich = true}, "[wave]Hello"), 0) == 0, calm);
    }
}

static int prompted_player;

static cy_prompt note_prompt(void* owner, int player, const char* action) {
    (void)owner, (void)action;
    prompted_player = player;
    return (cy_prompt){"K"};
}

static void load_hint(cy_catalog* catalog) {
    cy_load_dialogue(catalog, scratch_write("hint.yarn", "title: Hint\n---\nPress [key=talk].\n===\n"));
}

TEST(a_key_is_the_named_players_or_in_a_dialogue_box_the_talkers) {
    static const cy_game game = {.name = "hints",
                                 .players = 2,
                                 .types = {CY_DIALOGUE_TYPES},
                                 .actions = {{"move", CY_ACTION_AXIS2}, {"talk"}},
                                 .load = load_hint};
    open_stage(NULL, &(cy_canvas_def){.prompt = note_prompt});
    cy_world_destroy(stage.world);
    stage.setup.world = stage.world =
        cy_world_create(&(cy_world_def){.game = &game, .files = cy_folder_files(NULL)}, NULL);
    cy_actor second = cy_spawn(stage.world);
    assert_ok(cy_start_dialogue(stage.world, second, &(cy_dialogue_def){"Hint", .player = 1}));

    cy_draw_dialogue(begin_frame(), stage.world, second, NULL);
    assert_int_equal(prompted_player, 1);
    cy_draw_text(stage.canvas, &(cy_text_def){.rich = true}, "[key=talk]");
    assert_int_equal(prompted_player, -1);
    cy_draw_text(stage.canvas, &(cy_text_def){.rich = true}, "[key=talk:1]");
    assert_int_equal(prompted_player, 1);
    end_picture(stage.canvas);
}

RUN_TESTS(STAGE_TEST(a_key_is_the_named_players_or_in_a_dialogue_box_the_talkers),
          STAGE_TEST(a_grid_is_drawn_pixel_for_pixel_and_revealed_in_place),
          STAGE_TEST(bmfont_gives_one_picture_from_its_three_forms),
          STAGE_TEST(tags_colour_letters_and_show_icons_but_not_in_plain_or_escaped_text),
          STAGE_TEST(a_wave_moves_with_time_unless_motion_is_reduced))
