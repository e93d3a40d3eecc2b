/** The three ways into a room: its code, its link and a QR code. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { share } from "../../platform/sharing.ts";
import { _ } from "../../platform/text.ts";
import { Button } from "../../ui/controls.tsx";
import { QrCode, QrDialog } from "../../ui/qr.tsx";
import { Reach } from "../../ui/reach.tsx";
import { SendingButtons } from "../play/result.tsx";
import type { Room } from "./room.ts";

/** Without room for the QR code, a button opens it. */
export function Invitation({ room: { app, code, link }, showsQr }: { room: Room; showsQr: boolean }): VNode {
  const [isQrOpen, setQrOpen] = useState(false);
  const { origin } = app.browser;
  const address = `${new URL(origin).host}/join`;
  const qr = { app, link: () => link };
  const message = _("Join me in Pegwise! The room’s code is {code}.", { code });
  const send = (how: typeof share) => how(app.notices, `${message}\n${link}`, link);
  return (
    <section class="room-door" aria-label={_("Invitation")}>
      <p>
        {_("Join at")} <bdi>{address}</bdi>
      </p>
      <p
        class="room-code"
        id="room"
        role="img"
        aria-label={_("Room code {code}", { code: [...code].join(" ") })}
        translate={false}
      >
        {[...code].map((letter, place) => <b key={place}>{letter}</b>)}
      </p>
      {showsQr && <QrCode {...qr} />}
      <div class="buttons">
        <SendingButtons send={send} />
        {!showsQr && <Button onClick={() => setQrOpen(true)}>{_("QR code")}</Button>}
      </div>
      <Reach origin={origin} />
      {isQrOpen && <QrDialog {...qr} onClose={() => setQrOpen(false)} />}
    </section>
  );
}
