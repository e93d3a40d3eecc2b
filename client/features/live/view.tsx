import type { VNode } from "preact";
import { _ } from "../../platform/text.ts";
import { Layout } from "../../ui/board/layout.tsx";
import { Heading } from "../play/heading.tsx";
import type { LivePage } from "./controller.ts";
import { LiveDuelView } from "./duel-view.tsx";
import { DoorwayCard, Lobby, Removed, TurnedAway } from "./lobby.tsx";
import { RaceView } from "./race-view.tsx";

export function LiveView({ page }: { page: LivePage }): VNode {
  const screen = page.screen.value;
  const { room } = page;
  if (room?.line.view.value && !room.own.isOpening.value) {
    return room.view.kind === "duel" ? <LiveDuelView room={room} /> : <RaceView room={room} />;
  }
  const isWaiting = screen.name === "asking" || screen.name === "room";
  return (
    <>
      <Heading app={page.app} subtitle="" />
      <Layout stage="cards" rules={page.rules.value}>
        {screen.name === "lobby" && <Lobby page={page} />}
        {screen.name === "doorway" && <DoorwayCard page={page} {...screen} />}
        {screen.name === "turned-away" && <TurnedAway refusal={screen.refusal} />}
        {screen.name === "removed" && <Removed page={page} code={screen.code} />}
        {isWaiting && <p class="centred quiet" role="status">{page.job.wait.value || _("Opening the room…")}</p>}
      </Layout>
    </>
  );
}
