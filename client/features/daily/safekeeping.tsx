/** Once a streak is worth keeping, the offer of the home screen, or else of an export. */

import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { addDays } from "../../model/days.ts";
import type { App } from "../../platform/app.ts";
import { type Installer, isIphoneBrowser } from "../../platform/installing.ts";
import { _ } from "../../platform/text.ts";
import { KEYS } from "../../storage/keys.ts";
import { Button, OfferLink } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { ServerText } from "../../ui/frame.tsx";
import { Transfer } from "../transfer/transfer.ts";

const STREAK_WORTH_INSTALLING = 3;
const STREAK_WORTH_EXPORTING = 5;
const DAYS_BETWEEN_EXPORTS = 14;

function Warning({ children }: { children: ComponentChildren }): VNode {
  return (
    <p class="quiet" role="status">
      {_("Your streak lives only in this browser, which may clear it.")}
      {children}
    </p>
  );
}

/** An iPhone's home screen has storage of its own, so the games have to be taken along in a file. */
function IphoneSteps({ transfer }: { transfer: Transfer }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <Warning>
      <OfferLink label={_("Add Pegwise to your home screen")} take={() => setOpen(true)} />
      {isOpen && (
        <Dialog id="install" title={_("Keep your streak safe")} onClose={() => setOpen(false)}>
          <ServerText name="install-why" />
          <ol class="steps">
            <li>
              <Button look="primary" onClick={() => transfer.export()}>{_("Save my games to a file")}</Button>
              <p class="quiet" role="status">{transfer.report.value?.text}</p>
            </li>
            <li>
              <ServerText name="install-add" />
            </li>
            <li>
              <ServerText name="install-bring" />
            </li>
          </ol>
          <ServerText name="install-links" />
        </Dialog>
      )}
    </Warning>
  );
}

export function Safekeeping(
  { app, installer, streak }: { app: App; installer: Installer; streak: number },
): VNode | null {
  const transfer = useMemo(() => new Transfer(app), [app]);
  if (streak < STREAK_WORTH_INSTALLING) return null;
  if (isIphoneBrowser()) return <IphoneSteps transfer={transfer} />;
  if (installer.isOffered) {
    return (
      <Warning>
        <OfferLink label={_("Add Pegwise to your home screen")} take={() => installer.install()} />
      </Warning>
    );
  }
  const report = transfer.report.value;
  const isDue = app.prefs.get(KEYS.exportedOn) < addDays(app.clock.today(), -DAYS_BETWEEN_EXPORTS);
  if (streak < STREAK_WORTH_EXPORTING || !(isDue || report)) return null;
  return (
    <Warning>
      <OfferLink label={_("Export a copy")} take={() => transfer.export()} />
      {report && ` ${report.text}`}
    </Warning>
  );
}
