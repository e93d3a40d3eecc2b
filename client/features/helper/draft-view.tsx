/** The preview of a pasted text. An open row shows the writer's own words, beside a button for each reply. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { everyReply, type PreviewRow } from "../../model/drafts.ts";
import { facts } from "../../model/facts.ts";
import type { Draft, Reply } from "../../model/types.ts";
import { _, ngettext, notes } from "../../platform/text.ts";
import { Code, PinPicture, ReplyPicture } from "../../ui/board/pieces.tsx";
import { Button, IconButton, Segments } from "../../ui/controls.tsx";
import { classes } from "../../ui/hooks.ts";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { clueWords, codeWords, replyWords } from "../../ui/words/clues.ts";
import type { Paste } from "./paste.ts";

interface RowProps {
  paste: Paste;
  preview: PreviewRow;
}

function Replies({ paste, preview: { place, row, clue } }: RowProps): VNode {
  const { rules } = paste;
  const words = wordsOf(rules);
  const isSame = (reply: Reply, other?: Reply | null) => reply.black === other?.black && reply.white === other.white;
  const group = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => group.current?.closest("li")?.scrollIntoView({ block: "nearest" }), []);
  const { likely } = row;
  return (
    <div ref={group} class="asking" role="group" aria-label={_("Its reply")}>
      {likely && !clue && (
        <Button look="primary" onClick={() => paste.answer(place, likely)}>
          {_("Probably {reply}", { reply: replyWords(rules, likely) })}
        </Button>
      )}
      <div class="replies">
        {everyReply(rules.pegs).map((reply) => (
          <Button
            key={`${reply.black} ${reply.white}`}
            aria-label={replyWords(rules, reply)}
            aria-pressed={isSame(reply, clue)}
            onClick={() => paste.answer(place, reply)}
          >
            <ReplyPicture rules={rules} reply={reply} />
          </Button>
        ))}
      </div>
      <ul class="meanings quiet">
        {(["black", "white"] as const).map((side) => (
          <li key={side}>
            <PinPicture rules={rules} pin={side} />
            {words.meanings[side]}
          </li>
        ))}
      </ul>
    </div>
  );
}

function DraftRowView(props: RowProps): VNode {
  const { paste, preview: { place, row, clue, isDropped } } = props;
  const { rules } = paste;
  const isAsked = paste.asked?.place === place;
  const guess = codeWords(rules, row.guess);
  const label = clue ? clueWords(rules, clue) : _("{guess}: no reply yet", { guess });
  const written = row.black === null ? row.words : isAsked && row.text;
  return (
    <li class={classes(isAsked && "asked", isDropped && "dropped")}>
      <button
        type="button"
        aria-label={label}
        aria-expanded={isAsked}
        disabled={isDropped}
        onClick={() => paste.ask(place)}
      >
        <Code rules={rules} code={row.guess} marks={clue?.marks} />
        {clue ? <ReplyPicture rules={rules} reply={clue} /> : <b class="unknown">?</b>}
      </button>
      <IconButton
        icon={isDropped ? "again" : "close"}
        label={isDropped ? _("Keep {guess}", { guess }) : _("Drop {guess}", { guess })}
        onClick={() => paste.toggleDropped(place)}
      />
      {written && !isDropped && (
        <q translate={false}>
          <bdi>{written}</bdi>
        </q>
      )}
      {isAsked && <Replies key={place} {...props} />}
    </li>
  );
}

function alternativeWords({ rules, notation }: Draft["alternatives"][number]): string {
  const { kind, description } = facts.rules[rules];
  const spellings: Record<string, string> = {
    "from-0": _("colours numbered from 0"),
    "lettered": _("colours lettered from A"),
  };
  return _("Read as {rules}", { rules: spellings[notation] ?? notes(facts.kinds[kind].title, description) });
}

function PassedLines({ passed }: Pick<Draft, "passed">): VNode {
  return (
    <details>
      <summary>{ngettext("{count} line was passed over", "{count} lines were passed over", passed.length)}</summary>
      <ol class="passed quiet" translate={false}>
        {passed.map(({ line, text }) => (
          <li key={line} value={line}>
            <bdi>{text}</bdi>
          </li>
        ))}
      </ol>
    </details>
  );
}

function Choices({ paste, draft }: { paste: Paste; draft: Draft }): VNode {
  const players = paste.players.map((name): [string, VNode] => [name, <bdi key={name}>{name}</bdi>]);
  return (
    <>
      {draft.alternatives.map((other) => (
        <Button key={other.rules + other.notation} onClick={() => paste.readAs(other)}>
          {alternativeWords(other)}
        </Button>
      ))}
      {players.length > 0 && (
        <Segments
          name="player"
          label={_("Whose guesses")}
          choices={[...players, ["", _("Everyone")]]}
          value={paste.player}
          onChange={(player) => paste.choosePlayer(player)}
        />
      )}
    </>
  );
}

/** `replaced` counts the rows that are on the board now. */
export function DraftPreview({ paste, draft, replaced }: { paste: Paste; draft: Draft; replaced: number }): VNode {
  const { unanswered, kept, preview } = paste;
  const likely = unanswered.filter(({ row }) => row.likely).length;
  return (
    <>
      <div class="draft">
        <Choices paste={paste} draft={draft} />
        <ol class="draft-rows" style={{ "--pegs": paste.rules.pegs }} translate={false}>
          {preview.map((each) => <DraftRowView key={each.place} paste={paste} preview={each} />)}
        </ol>
        {preview.length > 1 && (
          <Button
            look="plain"
            aria-pressed={paste.settling.isReversed}
            onClick={() => paste.reverse()}
          >
            {_("Reverse the order")}
          </Button>
        )}
        {draft.passed.length > 0 && <PassedLines passed={draft.passed} />}
      </div>
      {replaced > 0 && (
        <p class="quiet">
          {ngettext(
            "This clears the {count} row on the board.",
            "This clears the {count} rows on the board.",
            replaced,
          )}
        </p>
      )}
      <p class="refusal" role="status">{paste.fault.value || null}</p>
      <div class="buttons">
        {likely > 1 && <Button onClick={() => paste.takeLikely()}>{_("Fill in the likely replies")}</Button>}
        <Button
          look={classes("primary", unanswered.length > 0 && "idle")}
          id="confirm-rows"
          onClick={() => paste.confirm()}
        >
          {ngettext("Use {count} row", "Use {count} rows", kept.length)}
        </Button>
      </div>
    </>
  );
}
