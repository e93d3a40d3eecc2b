/** What only a race's maker can do. */

import type { VNode } from "preact";
import { ownPlayer } from "../../model/rooms.ts";
import { _ } from "../../platform/text.ts";
import { Button, IconButton, Switch } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { MenuItem } from "../../ui/menu.tsx";
import type { Room } from "./room.ts";

interface Props {
  room: Room;
}

/** Each step's button has its own key, so that a double tap does not press the next one. */
export function MakersButtons({ room }: Props): VNode {
  const { status, hides_names: hidesNames } = room.view;
  const steps = {
    waiting: { label: _("Start the race"), take: () => room.sendInRound({ start: true }) },
    playing: { label: _("End round"), take: () => room.endRound() },
    over: { label: _("Another round"), take: () => room.startAnotherRound() },
  };
  return (
    <>
      <Button onClick={() => room.send({ hide_names: !hidesNames })}>
        {hidesNames ? _("Show names") : _("Hide names")}
      </Button>
      {status === "over" && <Button onClick={() => room.saveTable()}>{_("Save as CSV")}</Button>}
      <Button key={status} look="primary" onClick={steps[status].take}>{steps[status].label}</Button>
    </>
  );
}

export function MakersItems({ room, onPlayers }: Props & { onPlayers: () => unknown }): VNode {
  const { closed, status } = room.view;
  const isOnBoard = status === "playing" && Boolean(room.own.table.value) && !room.showsStandings.value;
  return (
    <>
      {isOnBoard && <MenuItem icon="check" onClick={() => room.endRound()}>{_("End round")}</MenuItem>}
      <MenuItem icon="people" onClick={onPlayers}>{_("Players")}</MenuItem>
      <MenuItem icon={closed ? "unlock" : "lock"} onClick={() => room.send({ close: !closed })}>
        {closed ? _("Open the door") : _("Close the door")}
      </MenuItem>
    </>
  );
}

export function PlayingToo({ room }: Props): VNode {
  const { watches } = ownPlayer(room.view);
  return (
    <div class="playing-too">
      <Switch label={_("I play too")} isOn={!watches} onChange={(isOn) => room.send({ watch: !isOn })} />
      {!watches && room.app.isWide.value && <p class="quiet">{_("This screen will show your guesses.")}</p>}
    </div>
  );
}

/** The class may see it, so names that are hidden stay so. */
export function PlayersDialog({ room, onClose }: Props & { onClose: () => unknown }): VNode {
  const players = room.everyone.filter(({ isYou }) => !isYou);
  return (
    <Dialog id="players" title={_("Players")} onClose={onClose}>
      {room.view.status !== "playing" && <PlayingToo room={room} />}
      <ul class="history">
        {players.map((player) => (
          <li key={player.id}>
            <bdi>{player.name}</bdi>
            <IconButton
              icon="close"
              label={_("Remove {name}", { name: player.name })}
              onClick={() => room.remove(player)}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
