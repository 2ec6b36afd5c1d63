// The built-in font's designs: the centre lines that a round pen follows.
#ifndef COYOTE_GFX_TEXT_STROKES_H
#define COYOTE_GFX_TEXT_STROKES_H

// One design to a line: the character, then commands, in hundredths of an em with y up. Centre lines stand
// on 0 and reach 44 in small letters, 62 in capitals, 67 in ascenders and -20 in descenders; curves pass
// those by 1, so that they look level with straight strokes.
//
//     M x y      move             L x y, H x, V y   lines          Z   a line back to the last move
//     Q, C       Bezier curves    h x y             a quarter turn that starts level
//     D x y      a dot            v x y             a quarter turn that starts upright
//     O x y r    a ring           F                 fills what was drawn since the last move
//     P n        sets the pen to n% of its usual width
//     S n        makes each side's room n, in place of what the shape suggests
//     @c x y w h the design of the character c, scaled to w% by h% and then moved; =c is it unchanged
extern const char cy_font_designs[];

// The designs that differ when every character is equally wide.
extern const char cy_font_monospace_designs[];

// For each character from U+00C0 to U+017F, its letter and its accent, or spaces. An accent is the last
// hexadecimal digit of U+030x, or a comma for the cedilla, or a semicolon for the ogonek.
extern const char cy_font_letters[];
extern const char cy_font_accents[];

#endif
