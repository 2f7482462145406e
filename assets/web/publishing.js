// The campaign that a page was published for, and the page's own files, for publishing another.

/** `pentacade publish` writes it into the page. The arcade's own has none. */
export const campaignId = document.querySelector('meta[name="pentacade-campaign"]')?.getAttribute("content");

/** @type {Uint8Array | undefined} */
let campaign;
/** @type {Map<string, Uint8Array | "loading" | "failed">} */
const playerFiles = new Map();

/** @param {string} name */
async function bytesOf(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function fetchCampaign() {
  if (campaignId) campaign = await bytesOf("campaign.zip");
}

export function takeCampaign() {
  const zip = campaign;
  campaign = undefined;
  return zip;
}

/**
 * Nothing until it has arrived. A failure is thrown once, and the next call tries again.
 * @param {string} name
 */
export function playerFile(name) {
  const known = playerFiles.get(name);
  if (known instanceof Uint8Array) return known;
  if (known === "failed") {
    playerFiles.delete(name);
    throw new Error(`${name} could not be fetched`);
  }
  if (!known) {
    playerFiles.set(name, "loading");
    bytesOf(name).then((bytes) => playerFiles.set(name, bytes), () => playerFiles.set(name, "failed"));
  }
  return undefined;
}
