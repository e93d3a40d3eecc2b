import type { VNode } from "preact";
import { dayNumber } from "../../model/days.ts";
import { dailyModes, facts } from "../../model/facts.ts";
import type { Mode } from "../../model/types.ts";
import { isOnIphoneHomeScreen } from "../../platform/installing.ts";
import { _, utcDate } from "../../platform/text.ts";
import { Button, LinkButton } from "../../ui/controls.tsx";
import { Countdown } from "../../ui/countdown.tsx";
import { Notice, Slot } from "../../ui/frame.tsx";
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
      <Slot name={`${mode.id}-state`}>{today.state}</Slot>
      <Slot name={`${mode.id}-action`}>{today.action}</Slot>
    </>
  );
}

export function HomeView({ page }: { page: HomePage }): VNode {
  const { clock } = page.app;
  const date = utcDate(clock.today(), { weekday: "long", day: "numeric", month: "long" });
  const report = page.transfer.report.value;
  return (
    <>
      {report?.isDone && <Notice>{report.text}</Notice>}
      <Slot name="moving-in">
        {page.offersToMoveIn && <MovingIn page={page} />}
        {/* A tapped link opens in Safari, and the app has no address bar. */}
        {isOnIphoneHomeScreen() && (
          <LinkButton href={`${facts.modes.friend.path}#paste`}>{_("Paste a link")}</LinkButton>
        )}
      </Slot>
      <Slot name="day">{_("{date} · No. {number}", { date, number: dayNumber(clock.today()) })}</Slot>
      {dailyModes().map((mode) => <Daily key={mode.id} page={page} mode={mode} />)}
      <Slot name="countdown">
        <Countdown now={() => clock.now()} />
      </Slot>
    </>
  );
}
