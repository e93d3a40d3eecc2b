/** Getting a text out of the page. Plain HTTP has neither a share sheet nor a clipboard. */

import type { Notices } from "./notices.ts";
import { _ } from "./text.ts";

/** Through the clipboard, or else as text to select. */
export async function copy(notices: Notices, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notices.showToast(_("Copied to the clipboard"));
  } catch {
    notices.textToCopy.value = text;
  }
}

/** Through the share sheet, if there is one. The text's link goes as `url`, which is all that some browsers send. */
export async function share(notices: Notices, text: string, url: string): Promise<void> {
  try {
    await navigator.share({ text: text.replace(url, "").trim(), url });
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!isCancelled) await copy(notices, text);
  }
}
