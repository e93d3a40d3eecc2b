import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { sortOn } from "../../model/daily-puzzles.ts";
import { dailyModes, facts } from "../../model/facts.ts";
import { PERSON } from "../../model/records.ts";
import type { Mode } from "../../model/types.ts";
import { isOnIphoneHomeScreen } from "../../platform/installing.ts";
import { _, utcDate } from "../../platform/text.ts";
import { Button, Icon, Link, LinkButton } from "../../ui/controls.tsx";
import { Countdown } from "../../ui/countdown.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice, Slot } from "../../ui/frame.tsx";
import { KindChoice } from "../../ui/rules-form.tsx";
import { Week } from "../../ui/week.tsx";
import { gameName } from "../../ui/words/games.ts";
import { recentRooms } from "../live/seats.ts";
import { ImportButton, ReportLine } from "../transfer/view.tsx";
import type { HomePage } from "./controller.ts";

function MovingIn({ page }: { page: HomePage }): VNode {
  return (
    <section class="card" aria-labelledby="moving-in-title">
      <h2 id="moving-in-title">{_("Played in the browser before?")}</h2>
      <p>
        {_(
          "This app has storage of its own. Pick the file that you saved there, or make one with Export on the browser’s stats page.",
        )}
      </p>
      <div class="buttons">
        <ImportButton transfer={page.transfer} look="primary">{_("Bring my games")}</ImportButton>
        <Button onClick={() => page.startAfresh()}>{_("Start afresh")}</Button>
      </div>
      <ReportLine transfer={page.transfer} />
    </section>
  );
}

function Daily({ page, mode }: { page: HomePage; mode: Mode }): VNode | null {
  const today = page.today(mode);
  return today && (
    <>
      <Slot name={`${mode.id}-state`}>
        <span>{today.note}</span> <span>{today.streak}</span>
      </Slot>
      <Slot name={`${mode.id}-action`}>
        <span class={`state ${today.stage}`}>{today.stage === "won" && <Icon name="check" />}{today.action}</span>
      </Slot>
    </>
  );
}

function Today({ page }: { page: HomePage }): VNode {
  const { clock } = page.app;
  const date = utcDate(clock.today(), { weekday: "long", day: "numeric", month: "long" });
  return (
    <>
      <Slot name="day">{page.isDayDone ? <Countdown now={() => clock.now()} isBrief /> : date}</Slot>
      {dailyModes().map((mode) => <Daily key={mode.id} page={page} mode={mode} />)}
      <Slot name="sort">{gameName(sortOn(clock.today()))}</Slot>
      <Slot name="week">
        <Week days={page.week} today={clock.today()} />
      </Slot>
    </>
  );
}

function Way({ icon, title, about }: { icon: string; title: string; about: string }): VNode {
  return (
    <>
      <Icon name={icon} />
      <span>
        <b>{title}</b> <small>{about}</small>
      </span>
    </>
  );
}

function WithFriends({ page: { app, asksAboutFriends, kind } }: { page: HomePage }): VNode {
  const room = recentRooms(app).at(0);
  const { duel, live, friend, "two-players": twoPlayers } = facts.modes;
  return (
    <Slot name="friends">
      <button type="button" class="way" aria-haspopup="dialog" onClick={() => asksAboutFriends.value = true}>
        <Way icon="people" title={_("With friends")} about={_("Here, live or by link")} />
      </button>
      {asksAboutFriends.value && (
        <Dialog
          id="friends"
          title={_("Where is your friend?")}
          onClose={() => asksAboutFriends.value = false}
        >
          <Link class="way" href={`${duel.path}?kind=${kind}&opponent=${PERSON}`}>
            <Way icon="phone" title={_("On this device")} about={duel.title} />
          </Link>
          <Link class="way" href={`${live.path}?kind=${kind}`}>
            <Way
              icon="people"
              title={live.title}
              about={room ? _("Your room: {code}", { code: room.code }) : _("Two phones, or a whole class")}
            />
          </Link>
          <Link class="way" href={`${friend.path}?kind=${kind}`}>
            <Way icon="send" title={_("By link")} about={_("Each plays when they like")} />
          </Link>
          <LinkButton look="plain" href={`${twoPlayers.path}?kind=${kind}`}>
            {_("Two players, one code at a time")}
          </LinkButton>
        </Dialog>
      )}
    </Slot>
  );
}

export function HomeView({ page }: { page: HomePage }): VNode {
  const { kind, invites } = page;
  const report = page.transfer.report.value;
  useLayoutEffect(() => {
    document.body.dataset.kind = kind;
    document.documentElement.classList.toggle("returning", !invites);
  }, [kind, invites]);
  return (
    <>
      {report?.isDone && <Notice>{report.text}</Notice>}
      <Slot name="moving-in">{page.offersToMoveIn && <MovingIn page={page} />}</Slot>
      <Slot name="decline">
        {invites && <Button look="plain" onClick={() => page.declineInvitation()}>{_("I know how to play")}</Button>}
      </Slot>
      <Today page={page} />
      <Slot name="kind">
        <KindChoice name="kind" kind={kind} onKind={(chosen) => page.chooseKind(chosen)} />
      </Slot>
      <WithFriends page={page} />
      <Slot name="paste">
        {/* A tapped link opens in Safari, and the app has no address bar. */}
        {isOnIphoneHomeScreen() && <Link href={`${facts.modes.friend.path}#paste`}>{_("Paste a link")}</Link>}
      </Slot>
    </>
  );
}
