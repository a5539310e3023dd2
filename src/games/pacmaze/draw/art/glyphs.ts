// Figures made of glyphs. Each string is a strip of poses side by side, one space apart.
import type { Look } from "../../../../graphics/color.ts";

export interface Art {
  /** Facing up, left, down and right, then with the mouth shut: one pose for all, or four. */
  player: string[];
  dying: string[];
  /** Looking up, left, down and right, then, if there is a hem, again with it moved. */
  ghost: string[];
  frightened: string[];
  eyes: string[];
  power: string[];
  teleport: string[];
}

const strip = (text: TemplateStringsArray): string[] =>
  (text.raw[0] ?? "").split("\n").slice(1, -1);

export function narrowArt({ unicode }: Look): Art {
  return unicode
    ? {
      player: ["▼ ▶ ▲ ◀ │ ─ │ ─"],
      dying: ["█ ▄ ▂ * ·"],
      ghost: ["M M M M"],
      frightened: ["▒"],
      eyes: ["∞ ∞ ∞ ∞"],
      power: ["● ○"],
      teleport: [" "],
    }
    : {
      player: ["@ @ @ @"],
      dying: ["@ o _ * ."],
      ghost: ["M M M M"],
      frightened: ["n"],
      eyes: ['" " " "'],
      power: ["O o"],
      teleport: [" "],
    };
}

/** By sprite size. */
export const unicodeArt = (): Record<number, Art> => ({
  2: {
    player: ["▙▄▟ ▶˙▌ ▛▀▜ ▐˙◀ ▐▄▌ >˙▌ ▐▀▌ ▐˙<"],
    dying: ["▐█▌ ▐▄▌ ▙▄▟ ▄▄▄ ▗▄▖  ▂  -*-"],
    ghost: ["°^° ••▙ •v• ▟••"],
    frightened: ["▒~▒"],
    eyes: [" ◓◓ ◐◐   ◒◒  ◑◑"],
    power: ["(●)  ● "],
    teleport: ["( ) ‹ ›"],
  },
});

/** Without colour only the player is a solid block, so a ghost is made of heavy letters. */
export const PLAIN_GHOSTS: Pick<Art, "ghost" | "frightened"> = {
  ghost: ["M^M <MM MvM MM>"],
  frightened: ["n~n"],
};

/** By sprite size. */
export const asciiArt = (): Record<number, Art> => ({
  2: {
    player: [String.raw`\@/ >@) /@\ (@< (@)`],
    dying: [String.raw`(@) \@/ _@_ _o_ _._  . `],
    ghost: [String.raw`o^o oo\ ovo /oo`],
    frightened: ["#~#"],
    eyes: [" oo oo   oo  oo"],
    power: ["(O)  O "],
    teleport: ["( ) { }"],
  },
  3: {
    player: strip`
b   d "Y@@b d@@@b d@@P" d@@@b
Y@@@P ,d@@P P   Y Y@@b, Y@@@P
`,
    dying: strip`
d@@@b b   d                   \ " /
Y@@@P Y@@@P Y@@@P  Y@P    v   / , \
`,
    ghost: strip`
dO#Ob OO##b dO#Ob d##OO dO#Ob OO##b dO#Ob d##OO
#^#^# #^#^# #^#^# #^#^# #"#"# #"#"# #"#"# #"#"#
`,
    frightened: strip`
,*:*, ,*:*,
:~~~: ;-~-;
`,
    eyes: strip`
 O O  OO             OO
             O O
`,
    power: strip`
 /O\   ,o,
 \O/   "o"
`,
    teleport: strip`
/   \ '   '
\   / .   .
`,
  },
  4: {
    player: strip`
,b   d, "Y@@@b   d@@@b   d@@@P"  d@@@b
@@b,d@@    >@@@ @@P"Y@@ @@@<    @@@@@@@
 Y@@@P  ,d@@@P  "P   Y"  Y@@@b,  Y@@@P
`,
    dying: strip`
 d@@@b  ,b   d,                          \ " /
@@@@@@@ @@b,d@@ @b, ,d@  ,,,,,          -     -
 Y@@@P   Y@@@P   Y@@@P   Y@@@P    Y@P    / , \
`,
    ghost: strip`
 dO#Ob   d###b   d###b   d###b   dO#Ob   d###b   d###b   d###b
####### #O#O### ##O#O## ###O#O# ####### #O#O### ##O#O## ###O#O#
#^#^#^# #^#^#^# #^#^#^# #^#^#^# #"^#^"# #"^#^"# #"^#^"# #"^#^"#
`,
    frightened: strip`
 ,:::,   ,:::,
::*:*:: ::*:*::
:~~~~~: ;-~-~-;
`,
    eyes: strip`
  O O
         O O               O O
                  O O
`,
    power: strip`
  ,o,
 (OOO)    (O)
  "o"
`,
    teleport: strip`
 .- -.   . - .
(     ) :     :
 '- -'   ' - '
`,
  },
  5: {
    player: strip`
 ,     ,   ,d@@@b,   ,d@@@b,   ,d@@@b,   ,d@@@b,
d@b   d@b   "Y@@@@@ @@@P"Y@@@ @@@@@P"   @@@@@@@@@
@@@b,d@@@   ,d@@@@@ Y@P   Y@P @@@@@b,   @@@@@@@@@
 "Y@@@P"   "Y@@@P"   "     "   "Y@@@P"   "Y@@@P"
`,
    dying: strip`
 ,d@@@b,   ,     ,                                  \ " /
@@@@@@@@@ d@b   d@b ,       ,                     -       -
@@@@@@@@@ @@@b,d@@@ @@b, ,d@@  ,,,,,,,            -       -
 "Y@@@P"   "Y@@@P"   "Y@@@P"   "Y@@@P"     Y@P      / , \
`,
    ghost: strip`
 ,O###O,   ,d###b,   ,d###b,   ,d###b,   ,O###O,   ,d###b,   ,d###b,   ,d###b,
######### #O##O#### ######### ####O##O# ######### #O##O#### ######### ####O##O#
######### ######### ##O###O## ######### ######### ######### ##O###O## #########
#^#^#^#^# #^#^#^#^# #^#^#^#^# #^#^#^#^# #"^#^#^"# #"^#^#^"# #"^#^#^"# #"^#^#^"#
`,
    frightened: strip`
 ,:::::,   ,:::::,
::*:::*:: ::*:::*::
::~~~~~:: ::-~-~-::
:":":":": :"":":"":
`,
    eyes: strip`
  O   O
           O  O                   O  O
                      O   O

`,
    power: strip`

  /OOO\      /O\
  \OOO/      \O/

`,
    teleport: strip`
 .-   -.   .  -  .
/       \ '       '
\       / .       .
 '-   -'   '  -  '
`,
  },
});
