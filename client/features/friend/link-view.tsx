/** A challenge's own page: its link to send or to scan, and what has come back. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Challenge, isKnown } from "../../model/challenges.ts";
import { rulesOf } from "../../model/facts.ts";
import { gamesIn, isUnderWay } from "../../model/link-matches.ts";
import { unscramble } from "../../model/scrambling.ts";
import { copy, share } from "../../platform/sharing.ts";
import { _, ngettext } from "../../platform/text.ts";
import { Code } from "../../ui/board/pieces.tsx";
import { Button, LinkButton } from "../../ui/controls.tsx";
import { useRevealed } from "../../ui/hooks.ts";
import { QrDialog } from "../../ui/qr.tsx";
import { Reach } from "../../ui/reach.tsx";
import type { FriendPage, Screen } from "./controller.ts";
import { MatchGames, NextStep, ScoreLine } from "./match-parts.tsx";
import { NameField } from "./names.tsx";
import { ResultsTable } from "./results-table.tsx";

interface LinkProps {
  page: FriendPage;
  screen: Extract<Screen, { name: "link" }>;
  challenge: Challenge;
}

function About({ page, screen: { invitation, link }, challenge }: LinkProps): VNode {
  const isMine = challenge.role === "made";
  const match = page.mailbox.matches.through(challenge);
  return (
    <div class="stack" id="link-about">
      {isMine && (
        <details>
          <summary>{_("Show the code")}</summary>
          <Code rules={rulesOf(challenge)} code={unscramble(challenge.hidden ?? "")} isSmall />
        </details>
      )}
      <ScoreLine match={match} />
      <p>{invitation.about}</p>
      {isKnown(challenge)
        ? match.next !== "wait" && <NextStep match={match} />
        : <LinkButton href={`#${challenge.token}`}>{_("Play it")}</LinkButton>}
      {link.hasName && <NameField app={page.app} />}
    </div>
  );
}

function Sending(props: LinkProps): VNode {
  const { app } = props.page;
  const { invitation, link } = props.screen;
  const heading = useRevealed<HTMLHeadingElement>();
  async function send(): Promise<void> {
    const url = await link.take();
    await share(app.notices, invitation.message(url), url);
  }
  const [showsQr, setShowsQr] = useState(false);
  return (
    <section class="card" aria-labelledby="link-title">
      <h2 ref={heading} id="link-title" tabindex={-1}>{invitation.title}</h2>
      <About {...props} />
      <input
        type="text"
        id="link"
        readOnly
        aria-label={_("Link")}
        value={link.text.value}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="buttons">
        <Button look="primary" onClick={send}>
          {_("Share")}
        </Button>
        <Button onClick={async () => copy(app.notices, await link.take())}>{_("Copy link")}</Button>
        <Button onClick={() => setShowsQr(true)}>{_("QR code")}</Button>
      </div>
      <Reach origin={app.browser.origin} />
      {showsQr && <QrDialog app={app} link={() => link.await()} onClose={() => setShowsQr(false)} />}
    </section>
  );
}

function noTableWords({ results: { length } }: Challenge): string {
  if (!length) return _("None yet. A friend’s Share sends a link back, which you open here.");
  return ngettext(
    "{count} result is here. Play first to see it.",
    "{count} results are here. Play first to see them.",
    length,
  );
}

function AllResults({ screen: { results }, challenge }: LinkProps): VNode {
  return (
    <section class="card" aria-labelledby="results-title">
      <h2 id="results-title">{_("Results")}</h2>
      {results.entrants.length ? <ResultsTable results={results} /> : <p class="quiet">{noTableWords(challenge)}</p>}
      <div class="buttons">
        <LinkButton href="#">{_("Make another")}</LinkButton>
      </div>
    </section>
  );
}

export function LinkView(props: LinkProps): VNode {
  const { page, challenge } = props;
  const match = page.mailbox.matches.through(challenge);
  const games = isUnderWay(match) ? gamesIn(match) : [];
  const hasOthers = challenge.results.some(({ id }) => !games.some(({ result }) => result.id === id));
  return (
    <>
      <Sending {...props} />
      {games.length > 0 && <MatchGames match={match} />}
      {(hasOthers || !games.length) && <AllResults {...props} />}
    </>
  );
}
