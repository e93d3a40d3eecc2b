/** What comes before a room: opening one, typing a code, and the doorway. */

import type { ComponentChildren, VNode } from "preact";
import { facts, rulesOf } from "../../model/facts.ts";
import type { RoomKind } from "../../model/rooms.ts";
import type { Refusal } from "../../platform/api.ts";
import { _, notes } from "../../platform/text.ts";
import { Button, LinkButton, Named, Segments } from "../../ui/controls.tsx";
import { useRevealed } from "../../ui/hooks.ts";
import { NameInput } from "../../ui/name-input.tsx";
import { QuickRules, RulesChip, RulesDialog } from "../setup/picker.tsx";
import type { Doorway, LivePage } from "./controller.ts";
import { recentRooms } from "./seats.ts";

const MOST_ROOMS_OFFERED = 3;

interface Props {
  page: LivePage;
}

function kindWords(kind: RoomKind): string {
  return kind === "duel" ? _("Duel") : _("Race");
}

/** Enter in a field presses its button. */
function Form({ onSubmit, children }: { onSubmit: () => unknown; children: ComponentChildren }): VNode {
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit();
  }
  return <form class="card" onSubmit={submit}>{children}</form>;
}

function Nickname({ page: { nickname } }: Props): VNode {
  return (
    <NameInput
      label={_("Your nickname")}
      autocomplete="off"
      value={nickname.value}
      onInput={(event) => nickname.value = event.currentTarget.value}
    />
  );
}

function Submit({ page: { job }, children }: Props & { children: string }): VNode {
  const trouble = job.refusal.value?.message ?? job.wait.value;
  return (
    <>
      <Button type="submit" look="primary" aria-busy={job.isRunning.value}>{children}</Button>
      <p class="refusal" role="status">{trouble || null}</p>
    </>
  );
}

function Opening({ page }: Props): VNode {
  const { kind, choice } = page;
  const rules = page.rules.value;
  return (
    <Form onSubmit={() => page.open()}>
      <div class="sheet-head">
        <h2>{_("A new room")}</h2>
        <RulesChip choice={choice} rules={rules} />
      </div>
      <Segments
        name="room-kind"
        label={_("Game")}
        choices={[["duel", kindWords("duel"), _("For two")], ["race", kindWords("race"), _("For up to 60")]]}
        value={kind.value}
        onChange={(chosen) => kind.value = chosen}
      />
      <QuickRules choice={choice} rules={rules} />
      <Nickname page={page} />
      <Submit page={page}>{_("Open a room")}</Submit>
      <RulesDialog choice={choice} rules={rules} />
    </Form>
  );
}

function CodeForm({ page }: Props): VNode {
  const { typedCode, codeFault } = page;
  return (
    <Form onSubmit={() => page.enterCode()}>
      <label class="field name-field" for="room-code">{_("Room code")}</label>
      <div class="code-entry">
        <input
          type="text"
          id="room-code"
          autocapitalize="characters"
          autocomplete="off"
          autofocus={!page.opensRooms}
          spellcheck={false}
          value={typedCode.value}
          onInput={(event) => typedCode.value = event.currentTarget.value}
        />
        <Button type="submit" look={page.opensRooms ? "" : "primary"}>{_("Join")}</Button>
      </div>
      <p class="refusal" role="status">{codeFault.value || null}</p>
    </Form>
  );
}

function YourRooms({ page }: Props): VNode | null {
  const rooms = recentRooms(page.app).slice(0, MOST_ROOMS_OFFERED);
  if (!rooms.length) return null;
  return (
    <ul class="card history your-rooms" aria-label={_("Your rooms")}>
      {rooms.map(({ code, kind }) => (
        <li key={code}>
          <a href={`#${code}`}>
            <b>{notes(kindWords(kind), code)}</b>
            <span class="outcome won">{_("Back to it")}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

export function Lobby({ page }: Props): VNode {
  return (
    <>
      <YourRooms page={page} />
      {page.opensRooms && <Opening page={page} />}
      <CodeForm page={page} />
      {!page.opensRooms && <LinkButton look="plain" href={facts.modes.live.path}>{_("Open a room")}</LinkButton>}
    </>
  );
}

export function DoorwayCard({ page, code, doorway }: Props & { code: string; doorway: Doorway }): VNode {
  const heading = useRevealed<HTMLHeadingElement>();
  const rules = rulesOf(doorway);
  const sentence = doorway.kind === "duel" ? _("A duel with {name}") : _("A race, run by {name}");
  return (
    <Form onSubmit={() => page.join(code, doorway)}>
      <h2 ref={heading} tabindex={-1}>
        <Named sentence={sentence} name={doorway.maker} />
      </h2>
      <p class="quiet">{notes(facts.kinds[rules.kind].title, rules.description)}</p>
      <Nickname page={page} />
      <Submit page={page}>{_("Join")}</Submit>
    </Form>
  );
}

function Outside({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const heading = useRevealed<HTMLHeadingElement>();
  return (
    <section class="card centred" aria-labelledby="turned-away">
      <h2 ref={heading} id="turned-away" tabindex={-1}>{title}</h2>
      {children}
    </section>
  );
}

export function Removed({ page, code }: Props & { code: string }): VNode {
  return (
    <Outside title={_("You were taken out of this room")}>
      <div class="buttons">
        <Button onClick={() => page.knock(code)}>{_("Join again")}</Button>
        <LinkButton href="/">{_("Home")}</LinkButton>
      </div>
    </Outside>
  );
}

export function TurnedAway({ refusal }: { refusal: Refusal }): VNode {
  return (
    <Outside title={_("This room cannot be entered")}>
      <p>{refusal.message}</p>
      <div class="buttons">
        <LinkButton look="primary" href="#">{_("Try another code")}</LinkButton>
        <LinkButton href={facts.modes.live.path}>{_("Open a room")}</LinkButton>
      </div>
    </Outside>
  );
}
