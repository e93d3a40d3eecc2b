/** A link as a QR code, for a whole room. */

import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Schemas } from "../model/types.ts";
import type { App } from "../platform/app.ts";
import { Job } from "../platform/job.ts";
import { _ } from "../platform/text.ts";
import { Dialog } from "./dialog.tsx";

const BORDER = 4;

function QrPicture({ rows }: Schemas["Qr"]): VNode {
  const size = rows.length + 2 * BORDER;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`)
  );
  return (
    <svg
      viewBox={`${-BORDER} ${-BORDER} ${size} ${size}`}
      shape-rendering="crispEdges"
      role="img"
      aria-label={_("QR code")}
    >
      <path d={runs.join("")} />
    </svg>
  );
}

interface QrProps {
  app: App;
  link: () => string | Promise<string>;
}

export function QrCode({ app, link }: QrProps): VNode {
  const job = useMemo(() => new Job<Schemas["Qr"]>(), []);
  useEffect(() => {
    job.start(async (waiting) => app.api.request("qr", { link: new URL(await link()).href }, waiting));
    return () => job.drop();
  }, []);
  const status = job.refusal.value ? _("This link is too long for a QR code.") : job.wait.value;
  return <div class="qr-picture" role="status">{job.result.value ? <QrPicture {...job.result.value} /> : status}</div>;
}

export function QrDialog({ onClose, ...props }: QrProps & { onClose: () => void }): VNode {
  return (
    <Dialog id="qr" title={_("Scan to play")} onClose={onClose}>
      <div id="qr-picture">
        <QrCode {...props} />
      </div>
    </Dialog>
  );
}
