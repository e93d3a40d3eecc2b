/** This player's game on a challenge. */

import type { VNode } from "preact";
import { isKnown } from "../../model/challenges.ts";
import { hasLostSecret } from "../../model/records.ts";
import { _ } from "../../platform/text.ts";
import { LinkButton } from "../../ui/controls.tsx";
import { Notice } from "../../ui/frame.tsx";
import { Result, ShareButtons } from "../play/result.tsx";
import { TableView } from "../play/table-view.tsx";
import { hrefOf } from "./addresses.ts";
import type { FriendPage } from "./controller.ts";
import { NextStep, ScoreLine } from "./match-parts.tsx";
import { NameField } from "./names.tsx";
import { ResultsTable } from "./results-table.tsx";
import type { Round } from "./round.ts";

interface RoundProps {
  page: FriendPage;
  round: Round;
}

function RoundResult({ page: { app, mailbox }, round }: RoundProps): VNode {
  const { table, challenge, results } = round;
  const { token, race, role } = challenge;
  const primary = (label: string, href: string) => <LinkButton look="primary" href={href}>{label}</LinkButton>;
  if (hasLostSecret(table.record)) return <Result table={table} actions={primary(_("Make your own"), "#")} />;
  if (role === "made") return <Result table={table} actions={primary(_("All results"), hrefOf(token))} />;
  const link = round.link.value;
  const match = mailbox.matches.through(challenge);
  const toPlay = challenge.results.map(({ next }) => mailbox.get(next)).find((next) => next && !isKnown(next));
  const actions = (
    <>
      {link && <ShareButtons table={table} link={() => link.take()} isPrimary={race} />}
      <NextStep match={match} />
    </>
  );
  const onward = toPlay
    ? <LinkButton look="plain" href={`#${toPlay.token}`}>{_("Play the next code")}</LinkButton>
    : <LinkButton look="plain" href={hrefOf(token)}>{_("All results")}</LinkButton>;
  return (
    <Result table={table} actions={actions}>
      <ScoreLine match={match} />
      {results.entrants.length > 1 && <ResultsTable results={results} />}
      <NameField app={app} />
      {onward}
    </Result>
  );
}

export function RoundView({ page, round }: RoundProps): VNode {
  const { token, role } = round.challenge;
  return (
    <>
      {role === "made" && (
        <Notice>
          {_("This is your own challenge.")} <a href={hrefOf(token)}>{_("All results")}</a>
        </Notice>
      )}
      <TableView table={round.table} result={<RoundResult page={page} round={round} />} />
    </>
  );
}
