// ASCII figures, facing right, in the five sets of `scene.ts` from narrow to large. Each is a
// function that builds its poses, so that a renderer pays only for the one that it shows.
import { BOLD, Color, type Ink } from "../../../../graphics/color.ts";
import { inkFor, type Sprite, textSprite } from "../../../../graphics/sprite.ts";

/** Poses stand side by side in a drawing, each closed by a `$`. */
function poses(drawing: string, ink: Ink, accents: Record<string, Ink> = {}): Sprite[] {
  const rows = drawing.split("\n").slice(1).map((row) => row.slice(2).split("$").slice(0, -1));
  return (rows[0] ?? []).map((_, pose) =>
    textSprite(rows.map((row) => row[pose] ?? ""), ink, accents)
  );
}

const plane = [
  String.raw`
  |\_/o\ $|\_/o\ $
   \===)|$ \===)+$`,
  String.raw`
  |\__/o\_ $|\__/o\_ $
   \_===_)|$ \_===_)+$`,
  String.raw`
  |\___/o\_  $|\___/o\_  $
   \__===__)|$ \__===__)+$`,
  String.raw`
  |\      __    |$|\      __     $
  | \____/oo\__ |$| \____/oo\__ ,$
  '=-.__=====__)+$'=-.__=====__)+$
        \___/   |$      \___/   '$`,
  String.raw`
   __                   $ __                   $
  |  \        ___      |$|  \        ___       $
  |   \______/ooo\____ |$|   \______/ooo\____ ,$
  '===.___ ========   )+$'===.___ ========   )+$
          \__________/ |$        \__________/ '$`,
].map((drawing) => () =>
  poses(drawing, Color.yellow | BOLD, {
    "=": Color.red | BOLD,
    o: Color.cyan,
    "+": Color.white | BOLD,
  })
);

const dragon = [
  String.raw`
   \\\ ^^$ ___ ^^$
  <(##)@>$<(##)@>$`,
  String.raw`
    \\\ ,^^$  ___ ,^^$
  <~(###)@>$<~(###)@>$`,
  String.raw`
     \\\\  ,^^ $         ,^^ $
  <~~(####)/ @>$<~~(####)/ @>$
      "  "     $   ////"     $`,
  String.raw`
      \\\\\\    ^^   $              ^^   $
       \\\\\\  / @\_ $             / @\_ $
  <~~~(#######)/\_vv>$<~~~(#######)/\_vv>$
        "   "        $     //////        $`,
  String.raw`
      \\\\\\\\              $                          $
        \\\\\\\      ^^     $                   ^^     $
          \\\\\\    / @\___ $        ______    / @\___ $
  <~~.__/########\_/ __vvvv>$<~~.__/########\_/ __vvvv>$
        \########___/       $      \#//////#___/       $
          ""   ""           $     ////////""           $`,
].map((drawing) => () =>
  poses(drawing, Color.lime, {
    "@": Color.red | BOLD,
    "#": Color.green,
    "^": Color.gold,
    v: Color.white,
  })
);

const kaiju = [
  String.raw`
    <.--.$  <.--.$
   <(#@_)$ <(#@_)$
   <|#vv $ <|#vv $
   <##=| $ <##=| $
  \_/#|\_$<_|#|| $`,
  String.raw`
     <.---.$   <.---.$
    <(##@_)$  <(##@_)$
    <|##vv $  <|##vv $
   </###=| $ </###=| $
  \_/#||#\_$<__|#|#| $`,
  String.raw`
       <.---. $     <.---. $
      <(##@__)$    <(##@__)$
      <|##vvv $    <|##vvv $
     </####\-m$   </####\-m$
  \ </###==|  $  </###==|  $
   \_####=/   $<__####=/   $
     _/#||#\_ $    |#||#|  $`,
  String.raw`
          <.----.   $        <.----.   $
         <(###@ '--.$       <(###@ '--.$
         <|###,vvvv'$       <|###,vvvv'$
        </####\^^^/ $      </####\^^^/ $
       </######=\__ $     </######=\__ $
      <|######===\_m$    <|######===\_m$
  \  </#######===|  $   </#######===|  $
   \_/########==/   $ __/########==/   $
    \___/##/\##\    $<_____|##||##|    $
       /__m) \__m)  $      |_m)|_m)    $`,
  String.raw`
             <.-----.     $           <.-----.     $
            </####@ '---. $          </####@ '---. $
           <<|########___)$         <<|########___)$
            <|####,vvvvv  $          <|####,vvvvv  $
          <</#####\^^^^/  $        <</#####\^^^^/  $
          </#######==\    $        </#######==\    $
        <</########===\__ $      <</########===\__ $
        <|#########====\_m$      <|#########====\_m$
  \   <</##########====|  $    <</##########====|  $
  \\  </###########====|  $    </###########====|  $
   \\_/############===/   $ ___/############===/   $
    \_____/####/\####\    $<________|###||###|     $
         /####/  \####\   $         |###||###|     $
        /___mm)   \___mm) $         |_mm)|_mm)     $`,
].map((drawing) => () =>
  poses(drawing, Color.magenta, {
    "@": Color.yellow | BOLD,
    "#": Color.purple,
    "<": Color.cyan,
    "=": Color.pink,
    v: Color.white,
    "^": Color.white,
  })
);

/** Whole, then in ruins. */
const house = [
  String.raw`
  /^\$   $
  |H|$:x;$`,
  String.raw`
  /^^\$ .  $
  |oH|$:;x:$`,
  String.raw`
   /^^\ $      $
  /^^^^\$ .  , $
  |o__H|$:;.x;:$`,
  String.raw`
    /^^^\| $         $
   /^^^^^\ $       : $
  /^^^^^^^\$ :.  , : $
   |o_o_H| $.:;x.;x:.$`,
  String.raw`
     /^^^^\|| $            $
    /^^^^^^\| $         :: $
   /^^^^^^^^\ $ .       :: $
  /^^^^^^^^^^\$ :.   ,  :: $
   |oo oo HH| $ :;  x  .:: $
   |______HH| $.:;x;.;x;::.$`,
].map((drawing) => () =>
  poses(drawing, Color.white, {
    ...inkFor(":;.,x", Color.gray),
    ...inkFor("/^\\", Color.sky | BOLD),
    o: Color.yellow | BOLD,
    H: Color.tan,
  })
);

const SMALL_WATER = String.raw`
   : $ ' $
  (o)$(o)$`;
const WATER = [
  String.raw`
  :$'$
  O$O$`,
  SMALL_WATER,
  SMALL_WATER,
  String.raw`
  ' : $ : '$
  (oo)$(oo)$`,
  String.raw`
   ' :  $  : ' $
   .oo. $ .oo. $
  (oooo)$(oooo)$`,
];

const SMALL_FIREBALL = String.raw`
  (@)$<@>$`;
const fireball = [
  SMALL_FIREBALL,
  SMALL_FIREBALL,
  SMALL_FIREBALL,
  String.raw`
  /@@\$(@@)$
  \@@/$(@@)$`,
  String.raw`
   /@@\ $ (@@) $
  (@@@@)$<@@@@>$
   \@@/ $ (@@) $`,
].map((drawing) => () => poses(drawing, Color.orange | BOLD, { "@": Color.yellow | BOLD }));

export const LINE_ART = {
  plane,
  dragon,
  kaiju,
  house,
  fireball,
  water: WATER.map((drawing) => () => poses(drawing, Color.cyan | BOLD)),
  retardant: WATER.map((drawing) => () => poses(drawing.replace(/o/gi, "X"), Color.pink | BOLD)),
};
