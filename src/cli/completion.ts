// Shell completion, written out from the commands themselves so that it cannot fall behind them.
import { Argument, type Command, type Option } from "commander";
import { GAME_IDS } from "../games/list.ts";
import { LEVEL_ENDINGS } from "../store/levels/level-files.ts";
import { print } from "./output.ts";

/** What may be typed at one place on the command line. */
interface Offer {
  words: readonly string[];
  paths: boolean;
  /** Whether the sets in the home's `levels/` are offered too. */
  sets?: boolean;
}

/** A command and the words that lead to it, such as "arcade levels check". */
interface Place {
  path: string;
  command: Command;
}

/** A value is known by the names in its placeholder, such as `<game|file>`. */
const GAME_NAMES = ["game", "source"];
const PATH_NAMES = ["file", "folder", "out", "source"];
const SET_NAMES = ["set", "source"];
/** Names that stand for themselves, as the first in `<escape|file>` does. */
const LITERAL_NAMES = [...GAME_IDS, "built-in", "imported"];

function offerFor(placeholder: string, choices: readonly string[] = []): Offer {
  const names = placeholder.split("|");
  const literals = names.filter((name) => LITERAL_NAMES.includes(name));
  return {
    words: names.some((name) => GAME_NAMES.includes(name)) ? GAME_IDS : [...choices, ...literals],
    paths: names.some((name) => PATH_NAMES.includes(name)),
    sets: names.some((name) => SET_NAMES.includes(name)) ||
      (names.length > 1 && names.includes("file") &&
        names.some((name) => [...GAME_NAMES, ...GAME_IDS].includes(name))),
  };
}

function subcommandsOf(command: Command): Command[] {
  return command.createHelp().visibleCommands(command);
}

function optionsOf(command: Command): Option[] {
  return command.createHelp().visibleOptions(command);
}

function placesUnder(command: Command, path: string): Place[] {
  const below = subcommandsOf(command).flatMap((each) =>
    placesUnder(each, `${path} ${each.name()}`)
  );
  return [{ path, command }, ...below];
}

function branch(pattern: string, { words, paths, sets }: Offer): string[] {
  if (!words.length && !paths) return [];
  const switches = `${paths ? " paths=1" : ""}${sets ? " sets=1" : ""}`;
  return [`    ${pattern}) offers='${words.join(" ")}'${switches} ;;`];
}

/** A place's slots are `-` for a flag, a flag for its value, and a number for an argument. */
function branchesFor({ path, command }: Place): string[] {
  const options = optionsOf(command);
  const names = subcommandsOf(command).map((each) => each.name());
  const [first = offerFor(""), ...later] = command.registeredArguments.map((each) =>
    offerFor(each.name(), each.argChoices)
  );
  const slots = [{ ...first, words: [...first.words, ...names] }, ...later];
  const isOpenEnded = (index: number): boolean => !!command.registeredArguments[index]?.variadic;
  const topics = names.includes("help") ? names.filter((name) => name !== "help") : [];
  return [
    ...branch(`'${path} -'`, { words: options.flatMap(({ long }) => long ?? []), paths: false }),
    ...options.flatMap(({ long, flags, argChoices }) =>
      branch(`'${path} ${long}'`, offerFor(/<(.*)>/.exec(flags)?.[1] ?? "", argChoices))
    ),
    ...slots.flatMap((offer, index) =>
      branch(`'${path} '${isOpenEnded(index) ? "[0-9]*" : index}`, offer)
    ),
    ...branch(`'${path} help 0'`, { words: topics, paths: false }),
  ];
}

/** The part that both shells share. It takes the word at the cursor, then the words before it. */
function offersFunction(program: Command): string {
  const places = placesUnder(program, program.name());
  const commands = places.slice(1).map(({ path }) => `'${path}'`);
  const flagsWithValues = places.flatMap(({ path, command }) =>
    optionsOf(command).filter(({ required }) => required).map(({ long }) => `'${path} ${long}'`)
  );
  return `_arcade_offers() {
  local typed="$1" place=${program.name()} flag='' slot=0 word
  shift
  for word in "$@"; do
    if [[ -n $flag ]]; then
      [[ $word == '=' ]] || flag=''
      continue
    fi
    case "$place $word" in
      ${commands.join(" | ")}) place="$place $word" slot=0 ;;
      ${flagsWithValues.join(" | ")}) flag=$word ;;
      *) [[ $word == -?* ]] || slot=$((slot + 1)) ;;
    esac
  done
  [[ $typed != -* ]] || slot=-
  case "$place \${flag:-$slot}" in
${places.flatMap(branchesFor).join("\n")}
  esac
}

_arcade_sets() {
  local folder="\${ARCADE_HOME:-$HOME/.arcade}/levels" name
  command ls "$folder" 2>/dev/null | while IFS= read -r name; do
    [[ -d $folder/$name ]] || case $name in
      ${LEVEL_ENDINGS.map((ending) => `*${ending}`).join(" | ")}) name=\${name%.*} ;;
      *) continue ;;
    esac
    [[ $name != "$1"* ]] || printf '%s\\n' "$name"
  done
}`;
}

/** macOS has bash 3.2, without `mapfile` or `compopt`. bash makes three words of `--flag=value`. */
function bashScript(shared: string): string {
  return `${shared}

_arcade() {
  local offers='' paths='' sets='' typed="$2" match
  _arcade_offers "$typed" "\${COMP_WORDS[@]:1:COMP_CWORD-1}"
  COMPREPLY=()
  while IFS= read -r match; do COMPREPLY+=("$match"); done < <(
    compgen -W "$offers" -- "$typed"
    [[ -z $paths ]] || compgen -f -- "$typed"
    [[ -z $sets ]] || _arcade_sets "$typed"
  )
  [[ -z $paths ]] || compopt -o filenames 2>/dev/null
  return 0
}

if type compopt >/dev/null 2>&1; then
  complete -F _arcade arcade
else
  complete -o filenames -F _arcade arcade
fi`;
}

/** Works both through `eval` and as a file named `_arcade` in `$fpath`. */
function zshScript(shared: string): string {
  return `#compdef arcade
${shared}

_arcade() {
  local offers='' paths='' sets='' missed=1
  local -a before=("\${(@)words[2,CURRENT-1]}")
  compset -P 1 '--*=' && before+=("\${IPREFIX%=}")
  _arcade_offers "$PREFIX" "\${before[@]}"
  compadd -- \${=offers} && missed=0
  [[ -n $sets ]] && compadd -- \${(f)"$(_arcade_sets '')"} && missed=0
  [[ -n $paths ]] && _files && missed=0
  return missed
}

if [[ $funcstack[1] == _arcade ]]; then
  _arcade
else
  (( $+functions[compdef] )) || { autoload -Uz compinit && compinit }
  compdef _arcade arcade
fi`;
}

const SCRIPTS = { bash: bashScript, zsh: zshScript };

export function addCompletion(program: Command): void {
  program.command("completion")
    .summary("print the script for Tab completion")
    .description(
      'To use it, add eval "$(arcade completion bash)" to ~/.bashrc, or zsh to ~/.zshrc.',
    )
    .addArgument(new Argument("<shell>", "your shell").choices(Object.keys(SCRIPTS)))
    .action((shell: keyof typeof SCRIPTS) => print(SCRIPTS[shell](offersFunction(program))));
}
