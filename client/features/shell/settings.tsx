/** The player's settings. */

import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { facts } from "../../model/facts.ts";
import type { App } from "../../platform/app.ts";
import { canVibrate, sound, vibrate } from "../../platform/feedback.ts";
import { reloadInLanguage } from "../../platform/navigation.ts";
import { _ } from "../../platform/text.ts";
import { KEYS } from "../../storage/keys.ts";
import { IconButton, Segments, Switch } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { chooseCheck } from "./checking.ts";

/** Those that the styles follow, and the sounds and vibrations. */
export function applySettings(app: App): void {
  const root = document.documentElement;
  effect(() => {
    root.dataset.theme = app.prefs.get(KEYS.theme);
    root.dataset.check = app.prefs.get(KEYS.check);
    root.classList.toggle("plain-pegs", !app.prefs.get(KEYS.symbols));
    root.classList.toggle("lettered", app.showsLetters);
  });
  app.notices.happening.subscribe((happening) => {
    if (happening && app.prefs.get(KEYS.sounds)) sound(happening.name);
    if (happening && app.prefs.get(KEYS.vibrations)) vibrate(happening.name);
  });
}

function LanguageChoice({ app }: { app: App }): VNode {
  function choose(code: string): void {
    app.prefs.set(KEYS.language, code);
    reloadInLanguage(code);
  }
  return (
    <label class="field">
      {_("Language")}
      <select id="language" value={facts.language} onChange={(event) => choose(event.currentTarget.value)}>
        {Object.entries(app.page.languages).map(([code, name]) => (
          <option key={code} value={code} lang={code}>{name}</option>
        ))}
      </select>
    </label>
  );
}

function CheckChoice({ app: { prefs } }: { app: App }): VNode {
  return (
    <>
      <p class="count-name">{_("Check my guesses")}</p>
      <Segments
        name="check"
        label={_("Check my guesses")}
        choices={[["off", _("Off")], ["warn", _("Warn")], ["hard", _("Hard")]]}
        value={prefs.get(KEYS.check)}
        onChange={(check) => chooseCheck(prefs, check)}
      />
      <div class="quiet check-notes">
        <p data-check="off">{_("Any guess can be played.")}</p>
        <p data-check="warn">
          {_("If a row rules your guess out, you are shown which. A warning counts as help, like a hint.")}
        </p>
        <p data-check="hard">
          {_("Every guess must fit all the replies so far. A game that you have already begun stays as it was.")}
        </p>
      </div>
    </>
  );
}

export function SettingsDialog({ app, onClose }: { app: App; onClose: () => void }): VNode {
  const { prefs } = app;
  const switchFor = (key: typeof KEYS.symbols) => ({
    isOn: prefs.get(key),
    onChange(isOn: boolean) {
      prefs.set(key, isOn);
      app.notices.signal("reply"); // So that a sound or a vibration can be judged as it is turned on.
    },
  });
  return (
    <Dialog id="settings" title={_("Settings")} onClose={onClose}>
      <LanguageChoice app={app} />
      <Switch label={_("Symbols on pegs")} {...switchFor(KEYS.symbols)} />
      <Switch label={_("Show the codes left")} {...switchFor(KEYS.counter)} />
      <Switch
        label={_("Show replies as 1A2B")}
        isOn={app.showsLetters}
        onChange={(isOn) => prefs.set(KEYS.letters, isOn)}
      />
      <Switch label={_("Sounds")} {...switchFor(KEYS.sounds)} />
      {canVibrate() && <Switch label={_("Vibrations")} {...switchFor(KEYS.vibrations)} />}
      <CheckChoice app={app} />
      <p class="count-name">{_("Theme")}</p>
      <Segments
        name="theme"
        label={_("Theme")}
        choices={[["auto", _("Auto")], ["light", _("Light")], ["dark", _("Dark")]]}
        value={prefs.get(KEYS.theme)}
        onChange={(theme) => prefs.set(KEYS.theme, theme)}
      />
    </Dialog>
  );
}

export function SettingsButton({ app }: { app: App }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="settings" label={_("Settings")} onClick={() => setOpen(true)} />
      {isOpen && <SettingsDialog app={app} onClose={() => setOpen(false)} />}
    </>
  );
}
