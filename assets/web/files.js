// Files that the player picks or drops, and those that the game gives back.

/** Just past the game's own limit, so that it can name it. */
const MOST_FILE_BYTES = (32 << 20) + 1;
/** These three are as in src/platform/files.rs. */
const MOST_FOLDER_FILES = 500;
const WANTED_IN_A_FOLDER = /\.(json|jsonc|tmx|tmj|tsx|tsj|tx|tj|ldtk|ldtkl)$/i;
const SKIPPED_IN_A_FOLDER = /^(\..*|node_modules)$/;
/** These three are as in src/catalogue/campaign/files.rs. */
const MOST_CAMPAIGN_FILES = 2000;
const MOST_CAMPAIGN_BYTES = 24 << 20;
const WANTED_IN_A_CAMPAIGN = /\.(svg|png|ogg|wav|replay)$/i;
/** Of any kind, so that a whole disk is refused quickly. */
const MOST_FOLDER_ENTRIES = 20_000;

/** @typedef {{name: string, bytes: string | Uint8Array}} Arrival */
/** @typedef {{path: string, file: File}} FileAtPath */

/** What the player has handed over, oldest first. @type {Arrival[]} */
export const arrivals = [];

/** @param {FileAtPath} found @returns {Promise<Arrival>} */
async function read({ path, file }) {
  try {
    return { name: path, bytes: new Uint8Array(await file.slice(0, MOST_FILE_BYTES).arrayBuffer()) };
  } catch {
    return { name: "/unreadable", bytes: file.name };
  }
}

/**
 * Files that are handed over together arrive together, so that a map gets the tileset that came with it.
 * @param {FileAtPath[]} files
 */
async function receiveFiles(files) {
  arrivals.push(...(await Promise.all(files.map(read))));
}

/** @param {FileAtPath} found */
const isOutline = ({ path }) => /^[^/]*\/campaign\.json$/i.test(path);

/**
 * Of all that a folder holds, the files that the game wants, or none if they are too many.
 * @param {string} name
 * @param {FileAtPath[]} all
 */
function wantedInFolder(name, all) {
  const isCampaign = all.some(isOutline);
  const isWanted = (/** @type {string} */ path) => WANTED_IN_A_FOLDER.test(path) || (isCampaign && WANTED_IN_A_CAMPAIGN.test(path));
  const files = all.filter(({ path }) => isWanted(path));
  const bytes = files.reduce((sum, { file }) => sum + file.size, 0);
  if (isCampaign && (files.length > MOST_CAMPAIGN_FILES || bytes > MOST_CAMPAIGN_BYTES)) {
    arrivals.push({ name: "/large-campaign", bytes: name });
  } else if (!isCampaign && (files.length > MOST_FOLDER_FILES || all.length > MOST_FOLDER_ENTRIES)) {
    arrivals.push({ name: "/large-folder", bytes: name });
  } else if (files.length === 0) {
    arrivals.push({ name: "/empty-folder", bytes: name });
  } else {
    return files;
  }
  return [];
}

/** @param {File[]} files All that a picked folder holds. */
function wantedInPickedFolder(files) {
  const all = files.map((file) => ({ path: file.webkitRelativePath, file }));
  const isSkipped = (/** @type {string} */ path) => path.split("/").slice(1).some((name) => SKIPPED_IN_A_FOLDER.test(name));
  return wantedInFolder(all[0]?.path.split("/")[0] ?? "", all.filter(({ path }) => !isSkipped(path)));
}

/**
 * Adds the files of a dropped folder to `found`, until there are too many.
 * @param {FileSystemDirectoryEntry} folder
 * @param {FileAtPath[]} found
 */
async function walk(folder, found) {
  const reader = folder.createReader();
  // A reader gives a folder's entries a hundred or so at a time.
  while (found.length <= MOST_FOLDER_ENTRIES) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return;
    for (const entry of entries.filter(({ name }) => !SKIPPED_IN_A_FOLDER.test(name))) {
      if (entry.isDirectory) {
        await walk(/** @type {FileSystemDirectoryEntry} */ (entry), found);
      } else if (WANTED_IN_A_FOLDER.test(entry.name) || WANTED_IN_A_CAMPAIGN.test(entry.name)) {
        const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
        found.push({ path: entry.fullPath.slice(1), file });
      }
    }
  }
}

/**
 * An item can be read only during its event, so nothing may be awaited before it is.
 * @param {DataTransferItem} item
 * @returns {Promise<FileAtPath[]>}
 */
async function filesOfDropped(item) {
  const entry = item.webkitGetAsEntry();
  if (!entry?.isDirectory) {
    const file = item.getAsFile();
    return file ? [{ path: file.name, file }] : [];
  }
  /** @type {FileAtPath[]} */
  const found = [];
  try {
    await walk(/** @type {FileSystemDirectoryEntry} */ (entry), found);
    return wantedInFolder(entry.name, found);
  } catch {
    arrivals.push({ name: "/unreadable", bytes: entry.name });
    return [];
  }
}

/** Takes over from the loader's own handler, which the game does not read. */
export function takeDroppedFiles() {
  window.ondrop = async (event) => {
    event.preventDefault();
    const dropped = await Promise.all(Array.from(event.dataTransfer?.items ?? [], filesOfDropped));
    await receiveFiles(dropped.flat());
  };
}

/**
 * The picker has no `accept`, since iOS greys out the extensions that it does not know.
 * @param {string} wanted "levels", "folder" or "profile".
 */
export function pickFiles(wanted) {
  const picker = document.createElement("input");
  picker.type = "file";
  picker.multiple = wanted === "levels";
  picker.webkitdirectory = wanted === "folder";
  picker.onchange = () => {
    const files = Array.from(picker.files ?? []);
    if (wanted === "folder") return receiveFiles(wantedInPickedFolder(files));
    return receiveFiles(files.map((file) => ({ path: wanted === "profile" ? "/profile" : file.name, file })));
  };
  picker.click();
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
