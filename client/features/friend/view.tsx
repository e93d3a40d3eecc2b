import type { ComponentChildren, VNode } from "preact";
import { facts, rulesOf } from "../../model/facts.ts";
import type { Rules } from "../../model/types.ts";
import { _ } from "../../platform/text.ts";
import { Layout } from "../../ui/board/layout.tsx";
import { Button, LinkButton } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { MenuItem } from "../../ui/menu.tsx";
import { Heading } from "../play/heading.tsx";
import type { FriendPage, Screen } from "./controller.ts";
import { LinkView } from "./link-view.tsx";
import { MakingView } from "./making-view.tsx";
import { RoundView } from "./round-view.tsx";
import { TheirsView } from "./theirs-view.tsx";

interface ScreenProps {
  page: FriendPage;
  screen: Screen;
}

function pasteWords({ name }: Screen): string {
  return name === "link" ? _("Paste results") : _("Paste a link");
}

function PasteDialog({ page: { pasting }, screen }: ScreenProps): VNode {
  const shown = screen.name === "link" ? screen.token : null;
  return (
    <Dialog
      id="paste"
      title={pasteWords(screen)}
      onClose={() => pasting.isOpen.value = false}
    >
      <p>{_("Copy the messages from your chat, as many as you like. Only their links are read.")}</p>
      <textarea
        rows={6}
        aria-label={_("Messages")}
        autocapitalize="off"
        spellcheck={false}
        value={pasting.text.value}
        onInput={(event) => pasting.text.value = event.currentTarget.value}
      />
      <p id="paste-report" role="status">{pasting.report || null}</p>
      <div class="buttons">
        <Button look="primary" inert={pasting.job.isRunning.value} onClick={() => pasting.read(shown)}>
          {shown ? _("Add results") : _("Open it")}
        </Button>
      </div>
    </Dialog>
  );
}

function Broken(): VNode {
  return (
    <section class="card centred" aria-labelledby="broken-title">
      <h2 id="broken-title">{_("This link does not open")}</h2>
      <p>
        {_(
          "It may have been cut off on the way, or it belongs to another Pegwise site. Ask your friend to send it again.",
        )}
      </p>
      <div class="buttons">
        <LinkButton look="primary" href="#">{_("Make your own")}</LinkButton>
        <LinkButton href="/">{_("Home")}</LinkButton>
      </div>
    </section>
  );
}

function cardsOf({ page, screen }: ScreenProps): ComponentChildren {
  if (screen.name === "broken") return <Broken />;
  if (screen.name !== "link" && screen.name !== "theirs") return null;
  const challenge = page.mailbox.get(screen.token);
  if (!challenge) return null;
  if (screen.name === "link") return <LinkView page={page} screen={screen} challenge={challenge} />;
  const result = challenge.results.find(({ id }) => id === screen.result);
  return result && <TheirsView page={page} challenge={challenge} result={result} review={screen.review} />;
}

function rulesShown({ page, screen }: ScreenProps): Rules {
  if (screen.name === "making") return screen.maker.rules;
  if (screen.name === "playing") return screen.round.table.rules;
  return rulesOf(("token" in screen && page.mailbox.get(screen.token)) || page.mode);
}

function subtitleOf(screen: Screen, { kind, description: rules }: Rules): string {
  if (screen.name !== "playing") return facts.kinds[kind].title;
  return screen.round.challenge.race ? _("A race: {rules}", { rules }) : _("From a friend: {rules}", { rules });
}

function ScreenView({ page, screen, rules }: ScreenProps & { rules: Rules }): VNode | null {
  if (screen.name === "waiting") return null;
  if (screen.name === "making") return <MakingView page={page} maker={screen.maker} answered={screen.answered} />;
  if (screen.name === "playing") return <RoundView page={page} round={screen.round} />;
  return <Layout stage="cards" rules={rules}>{cardsOf({ page, screen })}</Layout>;
}

export function FriendView({ page }: { page: FriendPage }): VNode {
  const screen = page.screen.value;
  const rules = rulesShown({ page, screen });
  return (
    <>
      <Heading
        app={page.app}
        table={screen.name === "playing" ? screen.round.table : null}
        subtitle={subtitleOf(screen, rules)}
      >
        {screen.name !== "playing" && (
          <MenuItem icon="copy" onClick={() => page.pasting.isOpen.value = true}>{pasteWords(screen)}</MenuItem>
        )}
      </Heading>
      <ScreenView key={screen} page={page} screen={screen} rules={rules} />
      {page.pasting.isOpen.value && <PasteDialog page={page} screen={screen} />}
    </>
  );
}
