import { sha256 } from "../files.ts";

/**
 * Makes ids for a file's scores that have none. They come from the content, so importing the file
 * again adds nothing. A line that it has twice is two scores, with two ids.
 */
export function contentIds(): (fields: readonly unknown[]) => string {
  const copies = new Map<string, number>();
  return (fields) => {
    const content = JSON.stringify(fields);
    const copy = (copies.get(content) ?? 0) + 1;
    copies.set(content, copy);
    return sha256(content + copy).slice(0, 16);
  };
}
