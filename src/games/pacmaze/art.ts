// Figures made of glyphs. Each string is a strip of poses side by side, one space apart.
// The player faces up, left, down and right, then has a closed mouth.

export interface Art {
  player: string[];
  dying: string[];
  /** Looking up, left, down and right, then the same again with the hem moved. */
  ghost: string[];
  frightened: string[];
  eyes: string[];
  power: string[];
  teleport: string[];
}

const strip = (text: TemplateStringsArray): string[] =>
  (text.raw[0] ?? "").split("\n").slice(1, -1);

export const SMALL_UNICODE: Art = {
  player: ["◖▄◗ ▶█◗ ◖▀◗ ◖█◀ ◖█◗"],
  dying: ["◖█◗ ◖▄◗ ▗▄▖  ▄   ▂   · "],
  ghost: ["°▀° ••▙ •▀• ▟•• °▂° ••▌ •▂• ▐••"],
  frightened: ["°~° °≈°"],
  eyes: [" ◓◓ ◐◐   ◒◒  ◑◑"],
  power: [" ●   ○ "],
  teleport: ["( ) ‹ ›"],
};

/** By sprite size. */
export const ASCII_ART: Readonly<Record<number, Art>> = {
  2: {
    player: [String.raw`\@/ >@) /@\ (@< (@)`],
    dying: [String.raw`(@) \@/ _@_ _o_ _._  . `],
    ghost: [String.raw`o^o oo\ ovo /oo o"o oo) o_o (oo`],
    frightened: ["*~* *-*"],
    eyes: [" oo oo   oo  oo"],
    power: [" O   o "],
    teleport: ["( ) { }"],
  },
  3: {
    player: strip`
(\ /) \""o\ /"""\ /o""/ /"""\ 
\_V_/ /___/ (/^\) \___\ \___/ 
`,
    dying: strip`
/"""\ (\ /) \   /             \ | / 
\___/ \_V_/ \_v_/ \___/  _._  / | \ 
`,
    ghost: strip`
/o"o\ /oo"\ /o"o\ /"oo\ /o"o\ /oo"\ /o"o\ /"oo\ 
|^v^| |^v^| |^v^| |^v^| |v^v| |v^v| |v^v| |v^v| 
`,
    frightened: strip`
.*-*. .*-*. 
:~~~: ;~~~; 
`,
    eyes: strip`
 o o   oo          oo 
             o o      
`,
    power: strip`
 ,-,   . .  
 '-'   ' '  
`,
    teleport: strip`
/   \ '   ' 
\   / .   . 
`,
  },
  4: {
    player: strip`
 .   .   .---.   .---.   .---.   .---.  
( \_/ )  '> o ) (  _  ) ( o <'  (  o  ) 
 '---'   '---'   '/ \'   '---'   '---'  
`,
    dying: strip`
 .---.   .   .                           \ | /  
(  x  ) ( \_/ ) (\___/) .__.__.         -     - 
 '---'   '---'   '---'   '---'    -.-    / | \  
`,
    ghost: strip`
 .o-o.   .---.   .---.   .---.   .o-o.   .---.   .---.   .---.  
|     | |o o  | | o o | |  o o| |     | |o o  | | o o | |  o o| 
|/\^/\| |/\^/\| |/\^/\| |/\^/\| |^\/\^| |^\/\^| |^\/\^| |^\/\^| 
`,
    frightened: strip`
 .....   .....  
: * * : : * * : 
:~~~~~: ;~-~-~; 
`,
    eyes: strip`
  o o                          
         o o              o o  
                  o o          
`,
    power: strip`
  ,-,           
 ( @ )    (o)   
  '-'           
`,
    teleport: strip`
 .- -.   . - .  
(     ) :     : 
 '- -'   ' - '  
`,
  },
  5: {
    player: strip`
 .     .   .-"""-.   .-"""-.   .-"""-.   .-"""-.  
/ \   / \  '-. o  \ / o _   \ /  o .-'  /   o   \ 
\ o\_/  /  .-'    / \  / \  / \    '-.  \    ---/ 
 '-...-'   '-...-'   '/   \'   '-...-'   '-...-'  
`,
    dying: strip`
 .-"""-.   .     .                                  \ | /   
/  x x  \ / \   / \ ._     _.                     -       - 
\       / \  \_/  / \ '-.-' / .___.___.           -       - 
 '-...-'   '-...-'   '-...-'   '-...-'    -...-     / | \   
`,
    ghost: strip`
 .-"""-.   .-"""-.   .-"""-.   .-"""-.   .-"""-.   .-"""-.   .-"""-.   .-"""-.  
/  O O  \ /O O    \ /       \ /    O O\ /  O O  \ /O O    \ /       \ /    O O\ 
|       | |       | |  O O  | |       | |       | |       | |  O O  | |       | 
|/\/^\/\| |/\/^\/\| |/\/^\/\| |/\/^\/\| |^\/\/\/| |^\/\/\/| |^\/\/\/| |^\/\/\/| 
`,
    frightened: strip`
 .......   .......  
:  * *  : :  * *  : 
: ~~~~~ : : ~~~~~ : 
:,.,.,.,: ;.,.,.,.; 
`,
    eyes: strip`
                                       
 (O) (O)  (O )(O )             ( O)( O)
                     (O) (O)           
                                       
`,
    power: strip`
                    
  /@@@\      ,-,    
  \@@@/      '-'    
                    
`,
    teleport: strip`
 .-   -.   .  -  .  
/       \ '       ' 
\       / .       . 
 '-   -'   '  -  '  
`,
  },
};
