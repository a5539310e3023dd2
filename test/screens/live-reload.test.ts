import { expect, it } from "vitest";
import { openLiveReload } from "../../src/screens/play/live-reload.ts";
import { testCabinet } from "../support/cabinet.ts";
import { scratchFolder, writeIn } from "../support/command.ts";

const room = (name, row = "#.PE") => `game: escape\nname: ${name}\n---\n####\n${row}\n####\n`;

/** Watches six rooms. The result saves one of them and returns the screen. */
function watchRooms() {
  const folder = scratchFolder();
  for (let number = 1; number <= 6; number++) writeIn(folder, `${number}.txt`, room("Plain"));
  const choices = { difficulty: "normal", firstOf: () => 0 };
  const { after } = testCabinet((cabinet) => openLiveReload(cabinet, folder, choices));
  return (number, source) => {
    writeIn(folder, `${number}.txt`, source);
    return after("", 400);
  };
}

it("resumes at the level that was broken and put back", async () => {
  const save = watchRooms();
  expect(await save(3, room("Edited"))).toContain("ROOM 3: Edited");
  expect(await save(5, room("Plain", "#?PE"))).toContain("cannot be played");
  expect(await save(5, room("Plain"))).toContain("ROOM 5: Plain");
});

it("goes to a level that is made like another, and stays for a save that changes none", async () => {
  const save = watchRooms();
  await save(2, room("Twin"));
  expect(await save(4, room("Twin"))).toContain("ROOM 4: Twin");
  expect(await save(6, `// A note\n${room("Plain")}`)).toContain("ROOM 4: Twin");
});
